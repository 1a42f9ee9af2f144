#include "aucalc/views/accuracy.hpp"
#include "aucalc/views/counts.hpp"
#include "aucalc/views/increment.hpp"
#include "aucalc/views/predictors.hpp"
#include "aucalc/views/sensitivity.hpp"
#include "aucalc/views/utility.hpp"
#include "registration.hpp"

EMSCRIPTEN_BINDINGS(parameterViews) {
  using namespace aucalc;
  using bindings::expose;
  expose<sensitivityView>("sensitivity");
  expose<sensitivityCurves>("sensitivityCurves");
  expose<accuracyView>("accuracy");
  expose<accuracyCurves>("accuracyCurves");
  expose<utilityView>("utility");
  expose<utilityCurves>("utilityCurves");
  expose<incrementView>("increment");
  expose<incrementCurves>("incrementCurves");
  expose<predictorsView>("predictors");
  expose<predictorsCurves>("predictorsCurves");
  expose<countsView>("counts");
  expose<countsCurves>("countsCurves");
}
