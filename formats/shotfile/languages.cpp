#include "formats/shotfile/languages.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <string>
#include <utility>

#include "base/text.hpp"
#include "formats/shotfile/units.hpp"

namespace loftwire::formats::shotfile {
namespace {

/// Each English heading, and the same in German, Dutch, Spanish, French, Italian and Swedish. The first three follow
/// Garmin's exports. The others are the usual golfing terms.
constexpr auto translated_headings = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"date", "datum fecha"},
    {"time", "uhrzeit zeit tijd hora heure"},
    {"player", "spieler speler jugador joueur giocatore spelare"},
    {"club", "schlager schlagername clubnaam palo nombredelpalo nomduclub bastone nomebastone klubba klubbnamn"},
    {"clubtype", "schlagerart schlagertyp typeclub tipodepalo typedeclub tipodibastone klubbtyp"},
    {"note", "notiz notitie opmerking nota remarque anteckning"},
    {"tags", "markierung etiqueta etiquette"},
    {"ballspeed",
     "ballgeschwindigkeit balsnelheid velocidaddelapelota velocidaddelabola velocidaddebola vitessedeballe "
     "vitessedelaballe velocitapalla velocitadellapalla bollhastighet"},
    {"launchangle",
     "abflugwinkel slaghoek lanceerhoek angulodelanzamiento angulodesalida angledelancement anglededecollage "
     "angolodilancio utgangsvinkel"},
    {"launchdirection",
     "abflugrichtung slagrichting lanceerrichting direcciondelanzamiento direcciondesalida directiondelancement "
     "directiondulancement direzionedilancio utgangsriktning"},
    {"spinrate",
     "drehrate spinsnelheid velocidadderotacion vitessederotation tauxderotation velocitadirotazione spinnhastighet"},
    {"spinratetype", "drehratentyp typedraaisnelheid tipodevelocidadderotacion"},
    {"spinaxis", "drehachse spinachse spinas ejederotacion axederotation assedirotazione spinnaxel"},
    {"backspin", "retroceso effetretro bakspinn"},
    {"sidespin", "efectolateral effetlateral sidospinn"},
    {"clubspeed",
     "schlgsch schlagergeschwindigkeit schlagerkopfgeschwindigkeit clubsnelh clubsnelheid velpalo velocidaddelpalo "
     "vitesseduclub velocitabastone klubbhastighet"},
    {"attackangle",
     "anstellwinkel eintreffwinkel aanvalshoek angulodeataque angledattaque angolodiattacco attackvinkel"},
    {"clubpath", "schwungbahn clubtraject lineacabezadelpalo cheminduclub trajectoireduclub svingspar"},
    {"clubface", "schlagflache slagvlakvandeclub caradelpalo faceduclub"},
    {"apex", "hohedesscheitelpunkts apexhoogte alturamaxima hauteurmaximale altezzamassima"},
    {"carry", "carrydistanz carryafstand distvuelo distanciadevuelo portee distancedevol distanzadivolo"},
    {"total", "gesamtstrecke gesamtdistanz totaleafstand distanciatotal distancetotale distanzatotale"},
    {"carrydeviationdistance", "carryabweichungsdistanz carryafwijkingsafstand distanciadedesviaciondevuelo"},
    {"temperature", "temperatur temperatuur temperatura"},
    {"airpressure", "luftdruck luchtdruk presiondelaire pressionatmospherique lufttryck"},
    {"relativehumidity", "relativeluftfeuchtigkeit relatievevochtigheid humedadrelativa humiditerelative"},
});

constexpr std::array<std::string_view, 12> month_beginnings{
    "jan ene gen", "feb fev", "mar mrz mrt",     "apr abr avr", "may mai mei maj mag", "jun juin giu", "jul juil lug",
    "aug ago aou", "sep set", "oct okt ott out", "nov",         "dec dez dic des"};

constexpr std::string_view estimate_beginnings =
    "estim calc berech gesch berek stim berakn uppskatt beregn ansl arvio lask szac oblicz odhad vypo 推定 計算 추정 "
    "계산 估 计算";

}  // namespace

std::string_view english_heading(std::string_view key) {
  static const auto english = [] {
    std::map<std::string_view, std::string_view> names;
    for (const auto& [name, others] : translated_headings) {
      for (const std::string_view other : split(others, ' ')) names.emplace(other, name);
    }
    return names;
  }();
  const auto found = english.find(key);
  return found == english.end() ? key : found->second;
}

std::optional<int> month_named(std::string_view word) {
  const auto* found = std::ranges::find_if(month_beginnings, [word](std::string_view beginnings) {
    return is_among(word.substr(0, 3), beginnings) || is_among(word.substr(0, 4), beginnings);
  });
  if (found == month_beginnings.end()) return std::nullopt;
  return static_cast<int>(found - month_beginnings.begin()) + 1;
}

bool means_estimated(std::string_view cell) {
  if (cell.empty()) return false;
  const std::string word = plain_text(cell);
  return std::ranges::any_of(split(estimate_beginnings, ' '),
                             [&word](std::string_view beginning) { return word.starts_with(beginning); });
}

}  // namespace loftwire::formats::shotfile
