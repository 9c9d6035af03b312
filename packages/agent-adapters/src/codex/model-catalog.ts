import { BugbotError, jsonOrUndefined } from '@bugbot/core/internal';
import * as v from 'valibot';
import type { TurnContext } from '../cli/cli-driver.js';
import { excerpt } from '../excerpt.js';

const CatalogSchema = v.object({ models: v.array(v.looseObject({ slug: v.string() })) });

/** Writes Codex's own catalog of models with the provider's changes. Returns the settings for it. */
export async function catalogSettings({
  provider,
  request,
  inspect,
}: TurnContext): Promise<object> {
  const { modelTraits } = provider;
  if (!modelTraits) return {};
  const printed = await inspect(['debug', 'models', '--bundled']);
  const catalog = v.safeParse(CatalogSchema, jsonOrUndefined(printed));
  if (!catalog.success) {
    throw new BugbotError(
      'setup',
      `Codex did not list its models, which the provider ${provider.name} needs: "${excerpt(printed)}". Run bugbot doctor to check its install.`,
    );
  }
  const models = catalog.output.models.map((model) => ({ ...model, ...modelTraits }));
  const file = await request.box.write('.codex/models.json', JSON.stringify({ models }));
  return { model_catalog_json: file };
}
