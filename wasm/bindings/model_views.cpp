#include "aucalc/views/models.hpp"
#include "registration.hpp"

EMSCRIPTEN_BINDINGS(modelViews) {
  using namespace aucalc;
  using bindings::expose;
  expose<orderCohort>("orderCohort");
  expose<fitModels>("fitModels");
  expose<assessModels>("assessModels");
  expose<modelsDraws>("modelsDraws");
}
