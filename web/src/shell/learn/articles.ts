// The pages of prose. A lesson is plain HTML with <auc-calc> elements in it, just as a teacher's own page would be.
import smallGain from "./a-small-gain.md";
import accuracy from "./auc-and-accuracy.md";
import censoring from "./censoring.md";
import falseAlarms from "./false-alarms.md";
import likelihoodRatios from "./likelihood-ratios.md";
import netBenefit from "./net-benefit.md";
import manyCurves from "./one-auc-many-curves.md";
import papers from "./papers.md";
import spectrumBias from "./spectrum-bias.md";
import twoTests from "./two-tests.md";
import wholeOrPartial from "./whole-or-partial.md";

export interface Article {
  title: string;
  html: string;
}

const article = (html: string): Article => ({ title: /<h1>(.*?)<\/h1>/.exec(html)![1]!, html });

/** Links give a lesson's number, so new ones go at the end. */
export const lessons = [
  manyCurves,
  falseAlarms,
  accuracy,
  netBenefit,
  smallGain,
  wholeOrPartial,
  likelihoodRatios,
  twoTests,
  spectrumBias,
  censoring,
].map(article);
export const papersPage = article(papers);
