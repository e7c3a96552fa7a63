#include "core/codec/Json.h"
#include "core/exchange/Identifiers.h"
#include "core/exchange/formats/Formats.h"

#include <cmath>

namespace tiltyard::exchange {
namespace {

constexpr double ticsPerSecond = 35;

std::string zscriptNumber(double value) {
    return codec::shortestNumber(codec::roundToMillionth(value));
}

/// A `Tag` that starts with a dollar sign is looked up as a translation.
std::string zscriptTag(const std::string& name) {
    return quotedOnOneLine(name.starts_with('$') ? ' ' + name : name);
}

std::string zscriptClass(const FlyerType& flyer, const std::string& identifier, double units) {
    const double speed = units / ticsPerSecond;
    const auto line = [](const char* property, double value) {
        return "\t\t" + (property + (' ' + zscriptNumber(value))) + ";\n";
    };
    return "\n// Tuned for a think every " + zscriptNumber(flyer.thinkInterval * ticsPerSecond) + " tics, with " +
           zscriptNumber(flyer.turnRate * flyer.thinkInterval) + " degrees of turn a think.\nclass Tiltyard_" +
           identifier + " : KAI_Actor\n{\n\tDefault\n\t{\n\t\tTag " + zscriptTag(flyer.name) + ";\n" +
           line("Radius", flyer.radius * units) + line("Height", flyer.height * units) + line("Mass", Actor().mass) +
           line("Speed", flyer.speedLimit * speed) +
           (hasContactAttack(flyer) ? "\t\tDamageFunction (" + zscriptNumber(std::round(flyer.contactDamage)) + ");\n"
                                    : "") +
           line("KAI_Actor.FlightAcceleration", flyer.acceleration * flyer.thinkInterval * speed) +
           line("KAI_Actor.FlightDeceleration", flyer.deceleration * flyer.thinkInterval * speed) +
           line("KAI_Actor.FlightWrongDirFactor", flyer.wrongDirectionFactor) + "\t\t+NOGRAVITY\n\t\t+FLOAT\n\t}\n}\n";
}

Export exportZScript(const Project& project, const ModelSet& /*models*/) {
    Export result;
    const double units = project.settings.doomUnitsPerMetre;
    const NameMap names = identifiersFor(namesOf(project.flyers));
    noteNumberedNames(names, result.notes);
    std::string text =
        "// Written by Tiltyard, at " + zscriptNumber(units) + " map units to a metre. Load KAI first.\n";
    for (const FlyerType& flyer : project.flyers) {
        text += zscriptClass(flyer, names.at(flyer.name), units);
        if (hasContactAttack(flyer)) {
            result.notes.push_back(
                say(TY_TEXT("Export", "The contact damage of flyer \"%1\" is its DamageFunction. Start "
                                      "the attack, with its interval and knockback, in its states."),
                    flyer.name));
        }
        const double tics = flyer.thinkInterval * ticsPerSecond;
        if (std::abs(tics - std::round(tics)) > 0.01) {
            result.notes.push_back(
                say(TY_TEXT("Export", "Flyer \"%1\" thinks every %2 tics, and GZDoom counts whole ones."), flyer.name,
                    tics));
        }
    }
    result.files.push_back({"flyers.zs", std::move(text)});
    result.notes.push_back(say(TY_TEXT("Export", "The think interval, turn rate, pitch limit, detours and arrival "
                                                 "distance are not actor defaults. Set them in the actor's states.")));
    if (project.settings.flightRule != FlightRule::Classic) {
        result.notes.push_back(say(TY_TEXT("Export", "KAI flies by the classic rule. Try the flyers under it.")));
    }
    return result;
}

} // namespace

template <>
Exporter exporterFor<ExportFormat::ZScript>() {
    return {TY_TEXT("Export", "Flyer types as actors for GZDoom with the KAI library."), {"flyers"}, exportZScript};
}

} // namespace tiltyard::exchange
