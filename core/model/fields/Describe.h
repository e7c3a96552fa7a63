#pragma once

#include "core/model/Project.h"
#include "core/model/fields/TypeOf.h"

// The words in which a field is described: `field<&Volume::priority>("priority", label, help).within(0, 9)`.
namespace tiltyard::fields {

/// Metres from the origin. Further out, the single precision of engines and of the viewport is coarser than 1 cm.
inline constexpr double farthest = 1e5;
/// Seconds: ten hours.
inline constexpr double longest = 36000;
/// Metres a second.
inline constexpr double fastest = 1e4;

template <>
Type describeOneOf<Shape>();
template <>
Type describeOneOf<Move>();
template <>
Type describeOneOf<Target>();

template <class Member>
struct MemberOf;

template <class Struct, class T>
struct MemberOf<T Struct::*> {
    using Owner = Struct;
    using Value = T;
};

class Description {
public:
    explicit Description(const Field& field) : field_(field) {}
    operator Field() const { return field_; }

    Description& in(Unit unit) { return set(&Field::unit, unit); }
    Description& within(double least, double most) { return set(&Field::range, Range{least, most}); }
    Description& positiveUpTo(double most) { return set(&Field::range, Range{0, most, true}); }
    Description& refersTo(Refers refers) { return set(&Field::refers, refers); }
    Description& required() { return set(&Field::required, true); }
    Description& nullIsEmpty() { return set(&Field::nullIsEmpty, true); }
    Description& opens(Text section) { return set(&Field::section, section); }

    Description& place() { return in(Unit::Metres).within(-farthest, farthest); }
    Description& size() { return in(Unit::Metres).positiveUpTo(farthest); }
    Description& distance() { return in(Unit::Metres).within(0, farthest); }
    Description& angle() { return in(Unit::Degrees).within(-36000, 36000); }
    Description& time() { return in(Unit::Seconds).within(0, longest); }
    Description& speed() { return in(Unit::MetresPerSecond).within(0, fastest); }
    Description& velocity() { return in(Unit::MetresPerSecond).within(-fastest, fastest); }
    Description& factor() { return in(Unit::Times).within(0, 1000); }
    Description& rate() { return in(Unit::Times).within(0.01, 100); }
    Description& scaling() { return in(Unit::Times).positiveUpTo(1e4); }

    /// The field has an effect only where `Test` holds for its record.
    template <class Owner, bool (*Test)(const Owner&)>
    Description& onlyIf() {
        field_.applies = [](const void* owner) { return Test(read<Owner>(owner)); };
        return *this;
    }

    /// What an optional field amounts to when it is left out: `[](const Project&, const Owner&) { ... }`.
    template <class Owner, class Function>
    Description& otherwise(Function) {
        field_.fallback = [](const Project& project, const void* owner, void* optional) {
            auto value = Function{}(project, read<Owner>(owner));
            write<std::optional<decltype(value)>>(optional) = std::move(value);
        };
        return *this;
    }

private:
    template <class T>
    Description& set(T Field::*member, const T& value) {
        field_.*member = value;
        return *this;
    }

    Field field_;
};

template <auto Member>
Description field(std::string_view key, Text label, Text help) {
    using Traits = MemberOf<decltype(Member)>;
    Field described{.key = key, .label = label, .help = help, .type = &typeOf<typename Traits::Value>()};
    described.locate = [](void* owner) -> void* { return &(write<typename Traits::Owner>(owner).*Member); };
    return Description(described);
}

template <class T>
Description alternative(std::string_view key, Text label, Text help) {
    return Description(Field{.key = key, .label = label, .help = help, .type = &typeOf<T>()});
}

template <class Placed>
bool isMadeOfTriangles(const Placed& placed) {
    return std::holds_alternative<ModelShape>(placed.shape) || std::holds_alternative<MeshShape>(placed.shape);
}

/// The first field of every item that has one.
template <class Struct>
Field nameField() {
    return field<&Struct::name>(
               "name", TY_TEXT("Field", "Name"),
               TY_TEXT("Field", "What other items, the events and the exports call it. No two in one list are alike."))
        .refersTo(Refers::OwnName)
        .required();
}

template <class Struct>
Field noteField() {
    return field<&Struct::note>("note", TY_TEXT("Field", "Note"),
                                TY_TEXT("Field", "Your own words. They have no effect."))
        .refersTo(Refers::Prose);
}

template <class Struct>
Field groupField() {
    return field<&Struct::group>("group", TY_TEXT("Field", "Group"),
                                 TY_TEXT("Field", "Things with the same group are listed and selected together."))
        .opens(TY_TEXT("Field", "In the editor"));
}

template <class Struct>
Field hiddenField() {
    return field<&Struct::hidden>("hidden", TY_TEXT("Field", "Hidden"),
                                  TY_TEXT("Field", "Not drawn in the editor. It still takes part in the simulation."));
}

template <class Struct>
Field lockedField() {
    return field<&Struct::locked>("locked", TY_TEXT("Field", "Locked"),
                                  TY_TEXT("Field", "Cannot be picked or moved in the viewport."));
}

} // namespace tiltyard::fields
