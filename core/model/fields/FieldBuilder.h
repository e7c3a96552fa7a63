#pragma once

#include "core/model/Project.h"
#include "core/model/fields/TypeOf.h"

// The builder for field descriptions: `field<&Volume::priority>("priority", label, help).within(0, 9)`.
namespace tiltyard::inline model::fields {

/// Metres from the origin. Further out, the single precision of engines and of the viewport is coarser than 1 cm.
inline constexpr double maxMetres = 1e5;
/// Seconds: ten hours.
inline constexpr double maxSeconds = 36000;
/// Metres a second.
inline constexpr double maxMetresPerSecond = 1e4;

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

class FieldBuilder {
public:
    explicit FieldBuilder(const Field& field) : field_(field) {}
    operator Field() const { return field_; }

    FieldBuilder& in(Unit unit) { return set(&Field::unit, unit); }
    FieldBuilder& within(double min, double max) { return set(&Field::range, Range{min, max}); }
    FieldBuilder& positiveUpTo(double max) { return set(&Field::range, Range{0, max, true}); }
    FieldBuilder& refersTo(ReferenceKind referenceKind) { return set(&Field::referenceKind, referenceKind); }
    FieldBuilder& required() { return set(&Field::required, true); }
    FieldBuilder& nullIsEmpty() { return set(&Field::nullIsEmpty, true); }
    FieldBuilder& startsSection(Text section) { return set(&Field::section, section); }

    FieldBuilder& position() { return in(Unit::Metres).within(-maxMetres, maxMetres); }
    FieldBuilder& size() { return in(Unit::Metres).positiveUpTo(maxMetres); }
    FieldBuilder& distance() { return in(Unit::Metres).within(0, maxMetres); }
    FieldBuilder& angle() { return in(Unit::Degrees).within(-36000, 36000); }
    FieldBuilder& time() { return in(Unit::Seconds).within(0, maxSeconds); }
    FieldBuilder& speed() { return in(Unit::MetresPerSecond).within(0, maxMetresPerSecond); }
    FieldBuilder& velocity() { return in(Unit::MetresPerSecond).within(-maxMetresPerSecond, maxMetresPerSecond); }
    FieldBuilder& factor() { return in(Unit::Multiplier).within(0, 1000); }
    FieldBuilder& rate() { return in(Unit::Multiplier).within(0.01, 100); }
    FieldBuilder& scaling() { return in(Unit::Multiplier).positiveUpTo(1e4); }

    /// The field has an effect only where `Test` holds for its record.
    template <class Owner, bool (*Test)(const Owner&)>
    FieldBuilder& onlyIf() {
        field_.applies = [](const void* owner) { return Test(read<Owner>(owner)); };
        return *this;
    }

    /// The effective value of an omitted optional field: `[](const Project&, const Owner&) { ... }`.
    template <class Owner, class Function>
    FieldBuilder& fallbackTo(Function) {
        field_.fallback = [](const Project& project, const void* owner, void* optional) {
            auto value = Function{}(project, read<Owner>(owner));
            write<std::optional<decltype(value)>>(optional) = std::move(value);
        };
        return *this;
    }

private:
    template <class T>
    FieldBuilder& set(T Field::*member, const T& value) {
        field_.*member = value;
        return *this;
    }

    Field field_;
};

template <auto Member>
FieldBuilder field(std::string_view key, Text label, Text help) {
    using Traits = MemberOf<decltype(Member)>;
    Field described{.key = key, .label = label, .help = help, .type = &typeOf<typename Traits::Value>()};
    described.locate = [](void* owner) -> void* { return &(write<typename Traits::Owner>(owner).*Member); };
    return FieldBuilder(described);
}

template <class T>
FieldBuilder alternative(std::string_view key, Text label, Text help) {
    return FieldBuilder(Field{.key = key, .label = label, .help = help, .type = &typeOf<T>()});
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
               TY_TEXT("Field", "The name used by other items, events and exports. It must be unique in its list."))
        .refersTo(ReferenceKind::OwnName)
        .required();
}

template <class Struct>
Field noteField() {
    return field<&Struct::note>("note", TY_TEXT("Field", "Note"),
                                TY_TEXT("Field", "A comment for you and your team. It has no effect."))
        .refersTo(ReferenceKind::Note);
}

template <class Struct>
Field groupField() {
    return field<&Struct::group>("group", TY_TEXT("Field", "Group"),
                                 TY_TEXT("Field", "The outliner folder that it is in. A group is selected together."))
        .startsSection(TY_TEXT("Field", "In the editor"));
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

} // namespace tiltyard::inline model::fields
