import type { NextConfig } from "next";
import createNextIntlPlugin from "next-intl/plugin";

const config: NextConfig = {
  output: "standalone",
  poweredByHeader: false,
  agentRules: false,
  devIndicators: false,
  images: { unoptimized: true },
  // `npm test` checks the types; a user's first start need not wait for it.
  typescript: { ignoreBuildErrors: true },
  experimental: { agentUpgrade: false, isrFlushToDisk: false, preloadEntriesOnStart: false },
  // The icon's link leaves the page for a moment during a navigation, and a browser then asks for the default one.
  rewrites: async () => [{ source: "/favicon.ico", destination: "/icon.svg" }],
  // Addresses of earlier versions. A redirect keeps the query, and so the filter.
  redirects: async () => [
    { source: "/context/prefix", destination: "/context/size#prefix", permanent: false },
    { source: "/agents/models", destination: "/agents/briefs#models", permanent: false },
    {
      source: "/setup",
      has: [{ type: "query", key: "view", value: "hooks|rules" }],
      destination: "/setup/rules",
      permanent: false,
    },
  ],
  outputFileTracingExcludes: { "*": ["node_modules/sharp/**", "node_modules/@img/**"] },
  turbopack: {
    root: import.meta.dirname,
    resolveAlias: { "better-sqlite3": "./db/native.ts" },
    rules: { "listed-models.ts": { loaders: ["./scripts/values-of.mjs"] } },
  },
};

export default createNextIntlPlugin()(config);
