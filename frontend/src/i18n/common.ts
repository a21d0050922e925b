import strings from "../strings/common.json";
import { translator } from "./translate";

/** The words that several views share. */
export const common = translator(strings);
