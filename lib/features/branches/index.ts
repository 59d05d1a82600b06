export { getPullRequestSizes } from "./queries/weekly";
