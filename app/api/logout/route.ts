import type { NextRequest } from "next/server";
import { logOut } from "@/lib/server/access/login";

export function POST(request: NextRequest): Response {
  return logOut(request);
}
