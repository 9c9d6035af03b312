import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url); const __filename = import.meta.filename;
import {
  BugbotError,
  oneLine
} from "./chunk-BE2NIHE6.mjs";

// packages/sandbox/src/providers/bedrock/aws-settings.ts
import { homedir } from "node:os";
import path from "node:path";

// packages/sandbox/src/providers/bedrock/profile-region.ts
import { readFileSync } from "node:fs";
function profileRegion(file, profile) {
  const names = [`profile ${profile}`, ...profile === "default" ? [profile] : []];
  let section = "";
  let blockIndent = Infinity;
  let region;
  for (const line of linesOf(file)) {
    const text = line.split(/(?:^|\s)[#;]/, 1)[0]?.trim() ?? "";
    const indent = line.length - line.trimStart().length;
    if (text.startsWith("[")) {
      section = text.slice(1, -1).trim().split(/\s+/).join(" ").replace(/["']/g, "");
      blockIndent = Infinity;
    } else if (text && indent <= blockIndent) {
      const [key, value] = text.split("=", 2).map((part) => part.trim());
      blockIndent = value ? Infinity : indent;
      if (names.includes(section) && key === "region" && value) region = value;
    }
  }
  return region;
}
function linesOf(file) {
  try {
    return readFileSync(file, "utf8").split("\n");
  } catch {
    return [];
  }
}

// packages/sandbox/src/providers/bedrock/aws-settings.ts
function awsRegion(env) {
  const variable = ["AWS_REGION", "AWS_DEFAULT_REGION"].find((name) => env[name]?.trim());
  const { configFilepath } = sharedFiles(env);
  const region = variable ? env[variable]?.trim() : profileRegion(configFilepath, env.AWS_PROFILE || "default");
  if (!region) {
    throw new BugbotError(
      "setup",
      "Amazon Bedrock needs a region. Set AWS_REGION, as to us-east-1, or give your AWS profile one."
    );
  }
  if (/^[a-z]{2,8}(-[a-z]{1,16}){1,2}-\d{1,2}$/.test(region)) return region;
  throw new BugbotError(
    "setup",
    `${variable ?? `The region in ${configFilepath}`} is "${oneLine(region, 60)}", which is no AWS region. Give one such as us-east-1.`
  );
}
function awsFolder(env) {
  return path.join(env.HOME || homedir(), ".aws");
}
function sharedFiles(env) {
  const folder = awsFolder(env);
  const file = (given, name) => {
    if (!given) return path.join(folder, name);
    return given.startsWith("~/") ? path.join(folder, "..", given.slice(2)) : given;
  };
  return {
    filepath: file(env.AWS_SHARED_CREDENTIALS_FILE, "credentials"),
    configFilepath: file(env.AWS_CONFIG_FILE, "config")
  };
}

export {
  awsRegion,
  awsFolder,
  sharedFiles
};
