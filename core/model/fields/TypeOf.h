#pragma once

#include "core/model/Type.h"

#include <type_traits>
#include <utility>

// The `Type` of each C++ type that a project is made of.
namespace tiltyard::inline model::fields {

template <class T>
const T& read(const void* value) {
    return *static_cast<const T*>(value);
}

template <class T>
T& write(void* value) {
    return *static_cast<T*>(value);
}

template <class T>
Type plainType(Kind kind) {
    static const T defaultValue{};
    Type type{.kind = kind};
    type.operations.defaultValue = &defaultValue;
    type.operations.equal = [](const void* a, const void* b) { return read<T>(a) == read<T>(b); };
    type.operations.assign = [](void* to, const void* from) { write<T>(to) = T(read<T>(from)); };
    return type;
}

template <class T>
const Type& typeOf();

inline Type describe(const bool*) {
    return plainType<bool>(Kind::Flag);
}

inline Type describe(const int*) {
    return plainType<int>(Kind::Integer);
}

inline Type describe(const double*) {
    return plainType<double>(Kind::Number);
}

inline Type describe(const std::string*) {
    return plainType<std::string>(Kind::String);
}

inline Type describe(const Vec2*) {
    return plainType<Vec2>(Kind::Vector2);
}

inline Type describe(const Vec3*) {
    return plainType<Vec3>(Kind::Vector3);
}

template <class Enum>
    requires std::is_enum_v<Enum>
Type describe(const Enum*) {
    Type type = plainType<Enum>(Kind::Choice);
    type.choices = choicesOf(Enum{});
    type.operations.index = [](const void* value) { return static_cast<std::size_t>(read<Enum>(value)); };
    type.operations.select = [](void* value, std::size_t index) { write<Enum>(value) = static_cast<Enum>(index); };
    return type;
}

template <class T>
Type describe(const std::optional<T>*) {
    using Optional = std::optional<T>;
    Type type = plainType<Optional>(Kind::Optional);
    type.element = &typeOf<T>();
    type.operations.count = [](const void* value) -> std::size_t { return read<Optional>(value) ? 1 : 0; };
    type.operations.at = [](const void* value, std::size_t) -> const void* { return &*read<Optional>(value); };
    type.operations.edit = [](void* value, std::size_t) -> void* { return &*write<Optional>(value); };
    type.operations.insert = [](void* value, std::size_t) { write<Optional>(value).emplace(); };
    type.operations.erase = [](void* value, std::size_t) { write<Optional>(value).reset(); };
    return type;
}

template <class List>
Type listType() {
    Type type = plainType<List>(Kind::List);
    type.element = &typeOf<typename List::value_type>();
    type.operations.count = [](const void* list) { return read<List>(list).size(); };
    type.operations.at = [](const void* list, std::size_t i) -> const void* { return &read<List>(list)[i]; };
    return type;
}

template <class T>
Type describe(const std::vector<T>*) {
    using List = std::vector<T>;
    Type type = listType<List>();
    if (type.element->layout == Layout::Keyed) {
        type.layout = Layout::Keyed;
    }
    type.operations.edit = [](void* list, std::size_t i) -> void* { return &write<List>(list)[i]; };
    type.operations.insert = [](void* list, std::size_t i) {
        write<List>(list).insert(write<List>(list).begin() + static_cast<std::ptrdiff_t>(i), T{});
    };
    type.operations.erase = [](void* list, std::size_t i) {
        write<List>(list).erase(write<List>(list).begin() + static_cast<std::ptrdiff_t>(i));
    };
    return type;
}

template <class T>
Type describe(const Items<T>*) {
    using List = Items<T>;
    Type type = listType<List>();
    type.operations.edit = [](void* list, std::size_t i) -> void* { return &write<List>(list).edit(i); };
    type.operations.insert = [](void* list, std::size_t i) { write<List>(list).insert(i, T{}); };
    type.operations.erase = [](void* list, std::size_t i) { write<List>(list).erase(i); };
    return type;
}

/// Each one-of specialises this.
template <class Variant>
Type describeOneOf();

template <class... Alternatives>
Type describe(const std::variant<Alternatives...>*) {
    return describeOneOf<std::variant<Alternatives...>>();
}

template <class T>
const Type& typeOf() {
    if constexpr (requires { T::type(); }) {
        return T::type();
    } else {
        static const Type type = describe(static_cast<const T*>(nullptr));
        return type;
    }
}

template <class Struct>
Type record(std::string_view name, Text label, std::initializer_list<Field> members, Layout layout = Layout::Plain) {
    Type type = plainType<Struct>(Kind::Record);
    type.layout = layout;
    type.name = name;
    type.label = label;
    type.fields = members;
    type.operations.unknown = [](void* value) { return &write<Struct>(value).unknown; };
    return type;
}

/// An alternative that wraps one bare value is described as that value, which is at the alternative's own address.
template <class Variant>
Type oneOf(std::initializer_list<Field> alternatives, Layout layout) {
    Type type = plainType<Variant>(Kind::OneOf);
    type.layout = layout;
    type.fields = alternatives;
    type.operations.index = [](const void* value) { return read<Variant>(value).index(); };
    type.operations.at = [](const void* value, std::size_t) {
        return std::visit([](const auto& held) -> const void* { return &held; }, read<Variant>(value));
    };
    type.operations.edit = [](void* value, std::size_t) {
        return std::visit([](auto& held) -> void* { return &held; }, write<Variant>(value));
    };
    type.operations.select = [](void* value, std::size_t index) {
        [&]<std::size_t... I>(std::index_sequence<I...>) {
            ((I == index ? void(write<Variant>(value).template emplace<I>()) : void()), ...);
        }(std::make_index_sequence<std::variant_size_v<Variant>>());
    };
    return type;
}

} // namespace tiltyard::inline model::fields
