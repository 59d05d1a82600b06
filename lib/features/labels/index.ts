// All that other features may use of this one.
export { countLabels, type LabelCount, type Labelled, withLabels } from "./queries";
