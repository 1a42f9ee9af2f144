// A lesson's "predict" step. In the lesson it is <div class="predict" data-answer="52.6%">, with the question and then the
// reasons. A reason in <p data-if="high"> or "low" speaks only to a student who missed on that side.
import { html, nothing, render } from "lit-html";
import { type Miss, missOf, percentageIn } from "./miss.ts";

export function takePrediction(step: HTMLElement): void {
  const answer = Number.parseFloat(step.dataset["answer"]!);
  const most = Number(step.dataset["most"] ?? 100);
  const [question, ...reasons] = [...step.children] as [HTMLElement, ...HTMLElement[]];
  question.id = "prediction-question";
  step.replaceChildren(question);

  const check = (): void => {
    const guess = percentageIn(step.querySelector("input")!.value, most);
    draw(guess === undefined ? "unread" : missOf(guess, answer));
  };
  const explained = ({ side, words }: Miss): unknown =>
    html`<p><strong>${words}</strong></p>
      ${reasons.filter(({ dataset }) => (dataset["if"] ?? side) === side)}`;
  function draw(outcome?: Miss | "unread"): void {
    const unread = outcome === "unread";
    render(
      html`<p class="guess">
          <label
            >Your answer
            <input
              type="text"
              inputmode="decimal"
              autocomplete="off"
              aria-describedby=${question.id}
              aria-invalid=${unread}
              @keydown=${(event: KeyboardEvent) => event.key === "Enter" && check()}
            />
            %</label
          >
          <button type="button" class="primary" @click=${check}>Check</button>
        </p>
        <div role="status">
          ${unread ? html`<p>Enter a number from 0 to ${most}.</p>` : outcome ? explained(outcome) : nothing}
        </div>`,
      step,
    );
  }
  draw();
}
