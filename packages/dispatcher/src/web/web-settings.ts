/** The web side's part of the operator's config, with its secrets read. */
export interface WebSettings {
  host: string;
  port: number;
  dashboardToken: string;
  /** A webhook with no secret is not served. Azure DevOps signs nothing: its secret is a password. */
  webhookSecrets: Partial<Record<string, string | null>>;
  /** Null where there is no broker. */
  broker: BrokerSettings | null;
}

export interface BrokerSettings {
  appId: string;
  privateKey: string;
  /** The `aud` that a token must have. */
  audience: string;
  issuer: string;
  apiUrl: string;
  /** The owners or `owner/name`s that may ask. Empty for all on which the App is installed. */
  allow: string[];
}
