#include "aucalc/data/simulation.hpp"
#include "aucalc/views/power.hpp"
#include "registration.hpp"

EMSCRIPTEN_BINDINGS(planning) {
  using namespace aucalc;
  using bindings::expose;
  expose<simulate>("simulate");
  expose<studyPlan>("studyPlan");
  expose<powerDraws>("powerDraws");
  expose<simulatedPower>("simulatedPower");
}
