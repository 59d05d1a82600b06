#!/usr/bin/env node
// An agent waits for `tokentab hook` at every tool call, so this file holds the hook and loads all else on demand.
import { dirname } from "node:path";
import { answerStandardInput, parseBareHook } from "./hook";

process.env.TOKENTAB_ROOT = dirname(__dirname);

const hookOptions = parseBareHook(process.argv.slice(2));
if (hookOptions) void answerStandardInput(hookOptions.data);
else void import("./run").then(({ run }) => run());
