#include "core/sim/Expectations.h"

#include <algorithm>
#include <cmath>

namespace tiltyard::sim {
namespace {

constexpr double timeTolerance = 1e-3;
constexpr double amountTolerance = 1e-3;
constexpr double pointTolerance = 0.01;

/// The fields of an event, as the expectation that names every one of them.
struct FieldsOfEvent {
    Expectation& fields;

    void operator()(const SwingEvent& it) const {
        fields.attack = it.attack;
        fields.stance = it.stance;
        fields.physics = it.physics;
        fields.movement = it.movement;
    }
    void operator()(const HitEvent& it) const { fields.damage = it.damage; }
    void operator()(const BlockEvent& it) const { fields.damage = it.damage; }
    void operator()(const CueEvent& it) const { fields.name = it.name; }
    void operator()(const WallEvent& it) const {
        fields.solid = it.solid;
        fields.surface = it.surface;
    }
    void operator()(const SwingEndEvent& it) const {
        fields.outcome = it.outcome;
        fields.hits = it.hits;
    }
    void operator()(const VolumeEvent& it) const {
        fields.from = it.from;
        fields.to = it.to;
    }
    void operator()(const FootstepEvent& it) const {
        fields.wet = it.wet;
        fields.surface = it.surface;
    }
    void operator()(const SplashEvent& it) const {
        fields.phase = it.phase;
        fields.size = it.size;
        fields.volume = it.volume;
    }
    void operator()(const PainEvent& it) const {
        fields.volume = it.volume;
        fields.damage = it.damage;
    }
    void operator()(const DeathEvent& it) const { fields.cause = it.cause; }
    void operator()(const RemovedEvent& it) const { fields.cause = it.cause; }
    void operator()(const ScaleEvent& it) const { fields.side = it.side; }
    void operator()(const LocationEvent& it) const { fields.location = it.location; }

    template <class Other>
    void operator()(const Other&) const {}
};

/// One field that an expectation may name. Its value is empty where it is left out.
struct ExpectedField {
    std::string_view key;
    std::optional<Argument> value;
    double tolerance = 0;
};

std::optional<Argument> expectedValue(const std::string& name) {
    return name.empty() ? std::nullopt : std::optional<Argument>(name);
}

template <class T>
std::optional<Argument> expectedValue(const std::optional<T>& value) {
    if (!value) {
        return std::nullopt;
    }
    if constexpr (std::is_enum_v<T>) {
        return std::string(keyOf(*value));
    } else if constexpr (std::is_same_v<T, bool>) {
        return *value ? "true" : "false";
    } else if constexpr (std::is_same_v<T, std::string>) {
        return value->empty() ? Argument(say(TY_TEXT("Expectations", "none"))) : Argument(*value);
    } else {
        return Number{static_cast<double>(*value), 3};
    }
}

std::vector<ExpectedField> expectedFields(const Expectation& it) {
    return {{"actor", expectedValue(it.actor)},
            {"target", expectedValue(it.target)},
            {"attack", expectedValue(it.attack)},
            {"stance", expectedValue(it.stance)},
            {"physics", expectedValue(it.physics)},
            {"movement", expectedValue(it.movement)},
            {"outcome", expectedValue(it.outcome)},
            {"hits", expectedValue(it.hits)},
            {"damage", expectedValue(it.damage), amountTolerance},
            {"solid", expectedValue(it.solid)},
            {"surface", expectedValue(it.surface)},
            {"volume", expectedValue(it.volume)},
            {"from", expectedValue(it.from)},
            {"to", expectedValue(it.to)},
            {"wet", expectedValue(it.wet)},
            {"phase", expectedValue(it.phase)},
            {"size", expectedValue(it.size), amountTolerance},
            {"cause", expectedValue(it.cause)},
            {"side", expectedValue(it.side)},
            {"location", expectedValue(it.location)},
            {"name", expectedValue(it.name)},
            {"t", expectedValue(it.t), timeTolerance}};
}

Message pointText(const Vec3& point) {
    return say(TY_TEXT("Expectations", "point (%1, %2, %3)"), point.x, point.y, point.z);
}

Message fieldText(const ExpectedField& field) {
    return field.value ? Message{TY_TEXT("Expectations", "%1 %2"), {std::string(field.key), *field.value}}
                       : say(TY_TEXT("Expectations", "no %1"), field.key);
}

Message joinedByCommas(const std::vector<Message>& parts) {
    Message whole;
    for (const Message& part : parts) {
        whole = whole.empty() ? part : say(TY_TEXT("Expectations", "%1, %2"), whole, part);
    }
    return whole;
}

Expectation fieldsOfEvent(const Event& event) {
    Expectation fields{.event = event.kind(), .actor = event.actor, .target = std::string(targetOf(event))};
    fields.point = pointOf(event);
    fields.t = event.t;
    std::visit(FieldsOfEvent{fields}, event.detail);
    return fields;
}

/// The event's fields that differ from the expectation. Its kind is not compared.
std::vector<Message> differencesFrom(const Expectation& expectation, const Event& event) {
    const Expectation actual = fieldsOfEvent(event);
    const std::vector<ExpectedField> wanted = expectedFields(expectation);
    const std::vector<ExpectedField> found = expectedFields(actual);
    std::vector<Message> differences;
    for (std::size_t i = 0; i < wanted.size(); ++i) {
        const auto* a = wanted[i].value ? std::get_if<Number>(&*wanted[i].value) : nullptr;
        const auto* b = found[i].value ? std::get_if<Number>(&*found[i].value) : nullptr;
        const bool same =
            a && b ? std::abs(a->value - b->value) <= wanted[i].tolerance : wanted[i].value == found[i].value;
        if (wanted[i].value && !same) {
            differences.push_back(fieldText(found[i]));
        }
    }
    if (expectation.point && !(actual.point && glm::distance(*actual.point, *expectation.point) <= pointTolerance)) {
        differences.push_back(actual.point ? pointText(*actual.point) : fieldText({"point"}));
    }
    if (event.t < expectation.after.value_or(event.t) || event.t > expectation.before.value_or(event.t)) {
        differences.push_back(fieldText(found.back()));
    }
    return differences;
}

int minExpected(const Expectation& it) {
    return std::max(it.count.value_or(0), it.min.value_or(it.count || it.max ? 0 : 1));
}

std::optional<int> maxExpected(const Expectation& it) {
    return it.count && it.max ? std::min(it.count, it.max) : it.count ? it.count : it.max;
}

/// Adds the event that came nearest to matching, if there is one, to a result that has too few events.
void addNearestMiss(const Expectation& expectation, std::span<const Event> events, ExpectationResult& result) {
    const Event* nearest = nullptr;
    const Event* ending = nullptr;
    std::vector<Message> fewest;
    for (const Event& event : events) {
        if (event.kind() == expectation.event) {
            std::vector<Message> differences = differencesFrom(expectation, event);
            if (!differences.empty() && (!nearest || differences.size() < fewest.size())) {
                nearest = &event;
                fewest = std::move(differences);
            }
        }
        const auto* end = event.as<SwingEndEvent>();
        if (end && !ending && (expectation.actor.empty() || expectation.actor == event.actor) &&
            ((expectation.event == EventKind::Hit && end->hits == 0) ||
             (expectation.event == EventKind::Block && end->outcome != SwingOutcome::Blocked))) {
            ending = &event;
        }
    }
    if (ending && (!nearest || nearest->actor != ending->actor)) {
        result.t = ending->t;
        result.sentence = say(TY_TEXT("Expectations", "%1 The swing of %2 ended at %3 s with the outcome %4."),
                              result.sentence, ending->actor, ending->t, keyOf(ending->as<SwingEndEvent>()->outcome));
    } else if (nearest) {
        result.t = nearest->t;
        result.sentence = say(TY_TEXT("Expectations", "%1 The nearest other one, at %2 s, has %3."), result.sentence,
                              nearest->t, joinedByCommas(fewest));
    }
}

ExpectationResult evaluateExpectation(const Scenario& scenario, std::size_t index, std::span<const Event> events) {
    const Expectation& expectation = scenario.expect[index];
    const std::optional<int> maxCount = maxExpected(expectation);
    ExpectationResult result{.index = index, .t = expectation.t.value_or(scenario.duration)};
    for (const Event& event : events) {
        if (matches(expectation, event) && (++result.count == 1 || result.count - 1 == maxCount)) {
            result.t = event.t;
        }
    }
    const bool tooMany = maxCount && result.count > *maxCount;
    result.passed = !tooMany && result.count >= minExpected(expectation);
    result.sentence = say(result.passed ? TY_TEXT("Expectations", "Expected %1, and got %2.")
                                        : TY_TEXT("Expectations", "Expected %1, but got %2."),
                          describe(expectation), result.count);
    if (tooMany) {
        result.sentence =
            say(TY_TEXT("Expectations", "%1 The first one too many is at %2 s."), result.sentence, result.t);
    } else if (!result.passed) {
        addNearestMiss(expectation, events, result);
    }
    return result;
}

} // namespace

bool matches(const Expectation& expectation, const Event& event) {
    return event.kind() == expectation.event && (expectation.actor.empty() || expectation.actor == event.actor) &&
           differencesFrom(expectation, event).empty();
}

std::vector<ExpectationResult> evaluateExpectations(const Scenario& scenario, std::span<const Event> events) {
    std::vector<ExpectationResult> results;
    for (std::size_t i = 0; i < scenario.expect.size(); ++i) {
        results.push_back(evaluateExpectation(scenario, i, events));
    }
    return results;
}

bool expectsStates(const Scenario& scenario) {
    return std::ranges::count(scenario.expect, EventKind::State, &Expectation::event) > 0;
}

Message describe(const Expectation& expectation) {
    const int minCount = minExpected(expectation);
    const std::optional<int> maxCount = maxExpected(expectation);
    const std::string_view kind = keyOf(expectation.event);
    const Message counted = !maxCount               ? say(TY_TEXT("Expectations", "at least %1 %2"), minCount, kind)
                            : *maxCount == 0        ? say(TY_TEXT("Expectations", "no %1"), kind)
                            : *maxCount == minCount ? say(TY_TEXT("Expectations", "exactly %1 %2"), minCount, kind)
                            : minCount == 0         ? say(TY_TEXT("Expectations", "at most %1 %2"), *maxCount, kind)
                                            : say(TY_TEXT("Expectations", "%1 to %2 %3"), minCount, *maxCount, kind);
    std::vector<ExpectedField> fields = expectedFields(expectation);
    fields.push_back({"after", expectedValue(expectation.after)});
    fields.push_back({"before", expectedValue(expectation.before)});
    std::vector<Message> named;
    for (const ExpectedField& field : fields) {
        if (field.value) {
            named.push_back(fieldText(field));
        }
    }
    if (expectation.point) {
        named.push_back(pointText(*expectation.point));
    }
    return named.empty() ? counted : say(TY_TEXT("Expectations", "%1 (%2)"), counted, joinedByCommas(named));
}

Expectation expectationFor(const Event& event, std::span<const Event> log) {
    Expectation expectation = fieldsOfEvent(event);
    // Fields that tuning is likely to shift a little are left out.
    expectation.t.reset();
    expectation.point.reset();
    expectation.size.reset();
    expectation.damage.reset();
    expectation.hits.reset();
    expectation.count =
        static_cast<int>(std::ranges::count_if(log, [&](const Event& it) { return matches(expectation, it); }));
    return expectation;
}

} // namespace tiltyard::sim
