// Two simulated reviews, drawn once from the models that `studies` fits.
import type { Example } from "./example.ts";

const tables = `study,TP,FN,FP,TN,setting
Alder,75,36,115,233,hospital
Birch,63,6,88,186,hospital
Cedar,51,20,34,115,hospital
Elm,63,12,56,174,hospital
Hazel,129,9,181,259,hospital
Holly,119,39,230,249,hospital
Larch,141,27,72,350,hospital
Maple,27,17,19,155,primary care
Oak,19,5,21,129,primary care
Rowan,17,5,17,136,primary care
Willow,22,3,16,116,primary care
Yew,11,5,9,116,primary care`;

const aucs = `study,auc,lower,upper,n,events
Amber,0.75,0.7,0.794,1046,124
Beryl,0.763,0.693,0.821,566,55
Coral,0.694,0.611,0.767,511,49
Flint,0.861,0.805,0.902,624,60
Garnet,0.725,0.694,0.755,2918,291
Jade,0.745,0.67,0.809,481,48
Onyx,0.749,0.687,0.803,892,79
Opal,0.776,0.694,0.842,387,37
Pearl,0.656,0.557,0.743,349,37
Topaz,0.803,0.771,0.832,2174,229`;

export const reviews: [string, Example][] = [
  [
    "simulated-review",
    {
      label: "Simulated 2×2 tables",
      credit: "Simulated data, of no real studies: 12 evaluations of one test, in hospitals and in primary care.",
      table: () => tables,
      settings: {},
    },
  ],
  [
    "simulated-validations",
    {
      label: "Simulated AUCs",
      credit: "Simulated data, of no real studies: 10 validations of one risk model.",
      table: () => aucs,
      settings: {},
    },
  ],
];
