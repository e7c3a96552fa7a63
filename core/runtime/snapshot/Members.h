#pragma once

#include <cstddef>
#include <string_view>
#include <tuple>
#include <type_traits>
#include <utility>

// The members of any aggregate and the size of any enum, with no list to keep up to date. A struct whose members
// cannot all be bound does not compile.
namespace tiltyard::runtime {

/// Initialises a member of any type. As it is const, it gives way to a constructor that takes anything.
struct AnyMember {
    template <class T>
    operator T&() const&&;
};

inline constexpr std::size_t maxMembers = 56;

template <class Aggregate, class... Members>
concept InitialisedBy = requires { Aggregate{Members()...}; };

/// The most initialisers that it takes. It may not take fewer, where a member's default constructor is explicit.
template <class Aggregate, class... Members>
constexpr std::size_t countMembers() {
    if constexpr (sizeof...(Members) <= maxMembers &&
                  (InitialisedBy<Aggregate, Members..., AnyMember> || !InitialisedBy<Aggregate, Members...>)) {
        return countMembers<Aggregate, Members..., AnyMember>();
    } else {
        return sizeof...(Members);
    }
}

#define TILTYARD_BIND(number, ...)                                                                                     \
    if constexpr (count == (number)) {                                                                                 \
        auto& [__VA_ARGS__] = value;                                                                                   \
        return visit(__VA_ARGS__);                                                                                     \
    }

// The last arguments are the names of the members before these eight, with a comma after them.
#define TILTYARD_BIND_EIGHT(before, m, ...)                                                                            \
    TILTYARD_BIND(before + 1, __VA_ARGS__ m##1)                                                                        \
    TILTYARD_BIND(before + 2, __VA_ARGS__ m##1, m##2)                                                                  \
    TILTYARD_BIND(before + 3, __VA_ARGS__ m##1, m##2, m##3)                                                            \
    TILTYARD_BIND(before + 4, __VA_ARGS__ m##1, m##2, m##3, m##4)                                                      \
    TILTYARD_BIND(before + 5, __VA_ARGS__ m##1, m##2, m##3, m##4, m##5)                                                \
    TILTYARD_BIND(before + 6, __VA_ARGS__ m##1, m##2, m##3, m##4, m##5, m##6)                                          \
    TILTYARD_BIND(before + 7, __VA_ARGS__ m##1, m##2, m##3, m##4, m##5, m##6, m##7)                                    \
    TILTYARD_BIND(before + 8, __VA_ARGS__ m##1, m##2, m##3, m##4, m##5, m##6, m##7, m##8)

#define TILTYARD_EIGHT(m) m##1, m##2, m##3, m##4, m##5, m##6, m##7, m##8,
#define TILTYARD_SIXTEEN(m, n) TILTYARD_EIGHT(m) TILTYARD_EIGHT(n)

/// Returns `visit(members...)`. A class with private members gives them as a tuple from its `membersOf`.
template <class T, class Visit>
constexpr auto visitMembers(T& value, const Visit& visit) {
    if constexpr (requires { T::membersOf(value); }) {
        return std::apply(visit, T::membersOf(value));
    } else {
        static_assert(std::is_aggregate_v<T>, "A world's state must be aggregates, or classes with a membersOf.");
        constexpr std::size_t count = countMembers<std::remove_const_t<T>>();
        static_assert(count > 0 && count <= maxMembers);
        TILTYARD_BIND_EIGHT(0, a, )
        TILTYARD_BIND_EIGHT(8, b, TILTYARD_EIGHT(a))
        TILTYARD_BIND_EIGHT(16, c, TILTYARD_SIXTEEN(a, b))
        TILTYARD_BIND_EIGHT(24, d, TILTYARD_SIXTEEN(a, b) TILTYARD_EIGHT(c))
        TILTYARD_BIND_EIGHT(32, e, TILTYARD_SIXTEEN(a, b) TILTYARD_SIXTEEN(c, d))
        TILTYARD_BIND_EIGHT(40, f, TILTYARD_SIXTEEN(a, b) TILTYARD_SIXTEEN(c, d) TILTYARD_EIGHT(e))
        TILTYARD_BIND_EIGHT(48, g, TILTYARD_SIXTEEN(a, b) TILTYARD_SIXTEEN(c, d) TILTYARD_SIXTEEN(e, f))
    }
}

#undef TILTYARD_BIND
#undef TILTYARD_BIND_EIGHT
#undef TILTYARD_EIGHT
#undef TILTYARD_SIXTEEN

/// Compilers spell a value that no enumerator has as a cast, such as `(Hand)3`.
template <auto value>
constexpr bool isEnumerator() {
#ifdef _MSC_VER
    return std::string_view(__FUNCSIG__).find("<(") == std::string_view::npos;
#else
    return std::string_view(__PRETTY_FUNCTION__).find("= (") == std::string_view::npos;
#endif
}

/// Of an enum that counts from 0 with no gaps.
template <class Enum, std::size_t counted = 0>
constexpr std::size_t countEnumerators() {
    if constexpr (isEnumerator<static_cast<Enum>(counted)>()) {
        return countEnumerators<Enum, counted + 1>();
    } else {
        return counted;
    }
}

} // namespace tiltyard::runtime
