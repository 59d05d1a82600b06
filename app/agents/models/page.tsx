import type { ReactNode } from "react";
import { type RouteProps, titleOfView } from "@/components/page/render-page";
import { renderTab } from "../render-tab";
import { TiersSection } from "./tiers-section";

export const generateMetadata = titleOfView("models");

export default function ModelsPage(props: RouteProps): Promise<ReactNode> {
  return renderTab("models", props, (page) => <TiersSection page={page} />);
}
