#include "core/codec/Json.h"
#include "core/exchange/Identifiers.h"
#include "core/exchange/formats/Formats.h"
#include "core/model/Type.h"

#include <algorithm>
#include <cmath>

namespace tiltyard::exchange {
namespace {

constexpr double ticsPerSecond = 35;

/// KAI takes 0 for no limit.
constexpr double minKaiLimit = 0.001;

std::string zscriptNumber(double value) {
    return codec::shortestNumber(codec::roundToMillionth(value));
}

/// A `Tag` that starts with a dollar sign is looked up as a translation.
std::string zscriptTag(const std::string& name) {
    return quotedOnOneLine(name.starts_with('$') ? ' ' + name : name);
}

/// GZDoom's damage is a whole number.
double zscriptDamage(const FlyerType& flyer) {
    return std::max(1.0, std::round(flyer.contactDamage));
}

std::string zscriptClass(const FlyerType& flyer, const std::string& identifier, double units,
                         std::vector<Message>& notes) {
    const double speed = units / ticsPerSecond;
    const auto line = [](const char* property, double value) {
        return "\t\t" + (property + (' ' + zscriptNumber(value))) + ";\n";
    };
    const auto limit = [&](const char* key, double value) {
        if (value < minKaiLimit) {
            notes.push_back(say(TY_TEXT("Export", "To KAI a limit of 0 is no limit, so flyer \"%1\" has %2 for: %3."),
                                flyer.name, Number{minKaiLimit, 3}, FlyerType::type().find(key)->label));
        }
        return std::max(value, minKaiLimit);
    };
    const double thrust = flyer.acceleration * flyer.thinkInterval * speed;
    const double topSpeed = limit("speedLimit", flyer.speedLimit * speed);
    const double turn = limit("turnRate", flyer.turnRate * flyer.thinkInterval);
    const double pitch = limit("pitchLimit", flyer.pitchLimit);
    return "\n// Tuned for a think every " + zscriptNumber(flyer.thinkInterval * ticsPerSecond) + " tics, with " +
           zscriptNumber(turn) + " degrees of turn a think.\nclass Tiltyard_" + identifier +
           " : KAI_Actor\n{\n\tDefault\n\t{\n\t\tTag " + zscriptTag(flyer.name) + ";\n" +
           line("Radius", flyer.radius * units) + line("Height", flyer.height * units) + line("Mass", Actor().mass) +
           line("Speed", topSpeed) + line("FloatSpeed", thrust) + line("KAI_Actor.FlightAcceleration", thrust) +
           (hasContactAttack(flyer) ? "\t\tDamageFunction (" + zscriptNumber(zscriptDamage(flyer)) + ");\n" : "") +
           line("KAI_Actor.FlightDeceleration", flyer.deceleration * flyer.thinkInterval * speed) +
           line("KAI_Actor.FlightWrongDirFactor", flyer.wrongDirectionFactor) +
           "\t\t+NOGRAVITY\n\t\t+FLOAT\n\t\t+KAI_Actor.MovesWithVelocity\n\t}\n\n"
           "\t// Call this once a think. KAI_Chase has other defaults.\n"
           "\tvoid TiltyardFlyTowards(Vector3 goal)\n\t{\n\t\tKAI_MoveTowards(goal, " +
           zscriptNumber(flyer.detourFactor) + ", " + zscriptNumber(turn) + ", 0, KMT_3D, " + zscriptNumber(pitch) +
           ");\n\t}\n}\n";
}

Export exportZScript(const ExportSource& source) {
    const Project& project = source.project;
    Export result;
    const double units = project.settings.doomUnitsPerMetre;
    const NameMap names = identifiersFor(namesOf(project.flyers));
    noteNumberedNames(names, result.notes);
    std::string text = "// Written by Tiltyard, at " + zscriptNumber(units) +
                       " map units to a metre. Load KAI first.\n"
                       "// It needs a KAI later than 0.5.0, which has flight, and GZDoom 4.14.2 or UZDoom.\n";
    for (const FlyerType& flyer : project.flyers) {
        text += zscriptClass(flyer, names.at(flyer.name), units, result.notes);
        if (hasContactAttack(flyer)) {
            result.notes.push_back(
                say(TY_TEXT("Export",
                            "The contact damage of flyer \"%1\" is its DamageFunction, as the whole number %2. Start "
                            "the attack, with its interval and knockback, in its states."),
                    flyer.name, zscriptDamage(flyer)));
        }
        const double tics = flyer.thinkInterval * ticsPerSecond;
        if (std::abs(tics - std::round(tics)) > 0.01) {
            result.notes.push_back(
                say(TY_TEXT("Export", "Flyer \"%1\" thinks every %2 tics, and GZDoom counts whole ones."), flyer.name,
                    tics));
        }
    }
    result.files.push_back({"flyers.zs", std::move(text), true});
    result.notes.push_back(
        say(TY_TEXT("Export", "Left out: a flyer's model, arrival distance and thrust shrink. Its states "
                              "must call TiltyardFlyTowards once a think.")));
    if (project.settings.flightRule != FlightRule::Classic) {
        result.notes.push_back(say(TY_TEXT("Export", "KAI flies by the classic rule. Try the flyers under it.")));
    }
    return result;
}

} // namespace

template <>
Exporter exporterFor<ExportFormat::ZScript>() {
    return {.summary = TY_TEXT("Export", "Flyer types as actors for GZDoom with the KAI library."),
            .make = exportZScript,
            .inputKeys = {"flyers"},
            .remainingWork = {
                TY_TEXT("Export", "Sprites or a model, and states that call TiltyardFlyTowards once a think."),
                TY_TEXT("Export", "Choosing the goal, and noticing arrival."),
                TY_TEXT("Export", "Attacks, pain and death.")}};
}

} // namespace tiltyard::exchange
