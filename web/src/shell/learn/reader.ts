// Shows a lesson, or the list of the papers' figures.
import { html, nothing, type TemplateResult } from "lit-html";
import { writeLink } from "../../params/link.ts";
import type { Settings } from "../../params/settings.ts";
import type { AucCalc } from "../../ui/element.ts";
import { type Article, lessons, papersPage } from "./articles.ts";
import { takePrediction } from "./prediction.ts";

export interface Reading {
  title: string;
  content: TemplateResult;
}

function articleElement({ html: markup }: Article, embed: (calculator: AucCalc) => void): HTMLElement {
  const element = Object.assign(document.createElement("article"), { innerHTML: markup });
  for (const step of element.querySelectorAll<HTMLElement>(".predict")) takePrediction(step);
  for (const calculator of element.querySelectorAll<AucCalc>("auc-calc")) {
    calculator.setAttribute("page", location.href.replace(/#.*/s, ""));
    const button = Object.assign(document.createElement("button"), {
      type: "button",
      className: "embed-this",
      textContent: "Get the embed code",
    });
    button.addEventListener("click", () => embed(calculator));
    calculator.after(button);
  }
  return element;
}

const lessonLink = (index: number): string => writeLink("lessons", { lesson: String(index + 1) });

/** The papers, or a lesson, or a message if there is no such lesson. */
export function reading(
  view: string,
  { lesson = "1" }: Settings,
  embed: (calculator: AucCalc) => void,
): Reading | string {
  if (view === "papers")
    return { title: papersPage.title, content: html`<div class="reading">${articleElement(papersPage, embed)}</div>` };
  const index = Number(lesson) - 1;
  const [article, next] = [lessons[index], lessons[index + 1]];
  if (!article) return `There is no such lesson. They are numbered from 1 to ${lessons.length}.`;
  return {
    title: article.title,
    content: html`<div class="reading">
      <ol aria-label="Lessons">
        ${lessons.map(({ title }, i) => html`<li><a href=${lessonLink(i)} aria-current=${i === index ? "page" : nothing}>${title}</a></li>`)}
      </ol>
      <div>
        ${articleElement(article, embed)}${next ? html`<p><a href=${lessonLink(index + 1)}>Next: ${next.title}</a></p>` : nothing}
      </div>
    </div>`,
  };
}
