// Each view's sections lose no panel, and links can tell the two kinds of name apart.
import { expect, test } from "vitest";
import { arrange } from "../../web/src/figure/sections.ts";
import { views } from "../../web/src/views/index.ts";
import { outcomeOf } from "./outcome.mjs";

const ownNames = ["all", "title", "answer", "key-figures", "method", "preview", "onward", "charts", "tables"];

test.each(views.map((view) => [view.name, view]))("%s has each panel in one place", async (_, view) => {
  const { sections = [] } = view;
  const { figure } = await outcomeOf(view, view.data && view.name !== "studies" ? { replicates: "20" } : {});
  const ids = ({ charts, tables }) => [...charts, ...tables].map(({ id }) => id);
  const { open, folded } = arrange(sections, figure);
  expect([open, ...folded].flatMap(ids).toSorted()).toEqual(ids(figure).toSorted());
  const listed = sections.flatMap(({ panels }) => panels);
  expect(listed).toEqual([...new Set(listed)]);
  const names = [...ownNames, ...new Set([...ids(figure), ...listed]), ...sections.map(({ id }) => id)];
  expect(names).toEqual([...new Set(names)]);
});
