import { getLogin, seeOther } from "@/lib/access/login";

export async function POST(request: Request): Promise<Response> {
  const response = seeOther("/login");
  (await getLogin(request, response)).destroy();
  return response;
}
