import { getTranslations } from "next-intl/server";
import type { UserError } from "@/lib/util/errors";
import { InputError } from "@/lib/util/input-error";

export async function errorText(error: UserError): Promise<string> {
  return error instanceof InputError ? (await getTranslations("problems"))(error.problem, error.values) : error.message;
}
