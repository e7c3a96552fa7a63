#pragma once

#include "core/events/Reason.h"
#include "core/geometry/Bounds.h"
#include "core/runtime/snapshot/Bytes.h"
#include "core/runtime/snapshot/Members.h"
#include "core/sim/Body.h"

#include <array>
#include <cmath>
#include <functional>
#include <limits>

// A world's state as bytes, member by member, so that no padding, pointer or size of a type shows. Whole numbers are
// variable-length, and a list has its length before it. An event's reason is left out, as the runtime never gives one.
namespace tiltyard::runtime {

template <class T, template <class...> class Template>
inline constexpr bool isInstanceOf = false;

template <template <class...> class Template, class... Arguments>
inline constexpr bool isInstanceOf<Template<Arguments...>, Template> = true;

template <class T>
concept Nullable = isInstanceOf<T, std::optional> || isInstanceOf<T, sim::Component>;

template <class T>
concept Coordinates = std::is_same_v<T, Vec2> || std::is_same_v<T, Vec3> || std::is_same_v<T, Quat>;

template <class T>
concept FixedList = std::is_same_v<T, std::array<typename T::value_type, std::tuple_size<T>::value>>;

template <Nullable T>
using HeldType = std::remove_cvref_t<decltype(*std::declval<T&>())>;

using SharedActorDef = std::shared_ptr<const sim::ActorDef>;

/// Changes when a member, an alternative or an enumerator is added, removed or given another kind of type.
template <class T>
std::uint64_t layoutOf() {
    const auto ofAll = []<class... Parts>(std::uint64_t hash, const Parts*...) {
        ((hash = mixHash(hash, layoutOf<Parts>())), ...);
        return hash;
    };
    if constexpr (std::is_same_v<T, SharedActorDef>) {
        return layoutOf<Actor>();
    } else if constexpr (std::is_same_v<T, Reason> || std::is_same_v<T, std::string>) {
        return 1;
    } else if constexpr (std::is_arithmetic_v<T>) {
        return std::is_floating_point_v<T> ? 2 : std::is_same_v<T, bool> ? 3 : std::is_signed_v<T> ? 4 : 5;
    } else if constexpr (std::is_enum_v<T>) {
        return mixHash(6, countEnumerators<T>());
    } else if constexpr (Coordinates<T>) {
        return mixHash(7, T::length());
    } else if constexpr (Nullable<T>) {
        return mixHash(8, layoutOf<HeldType<T>>());
    } else if constexpr (isInstanceOf<T, std::vector> || FixedList<T>) {
        return mixHash(9, layoutOf<typename T::value_type>());
    } else if constexpr (isInstanceOf<T, std::variant>) {
        return [&]<class... Parts>(const std::variant<Parts...>*) {
            return ofAll(10, static_cast<const Parts*>(nullptr)...);
        }(static_cast<const T*>(nullptr));
    } else {
        const T value = T();
        return visitMembers(value, [&](const auto&... members) { return ofAll(11, &members...); });
    }
}

class StateWriter {
public:
    /// Adds to `bytes`, which has its final size only after `finish`.
    explicit StateWriter(std::string& bytes) : bytes_(bytes), size_(bytes.size()) {}

    void finish() { bytes_.resize(size_); }

    template <class T>
    void put(const T& value) {
        if constexpr (std::is_floating_point_v<T>) {
            // Processors differ in the bits of the NaN that they make.
            const double number = std::isnan(value) ? std::numeric_limits<double>::quiet_NaN() : value;
            std::memcpy(room(sizeof number), &number, sizeof number);
        } else if constexpr (std::is_enum_v<T> || std::is_same_v<T, bool>) {
            putCount(static_cast<std::uint64_t>(value));
        } else if constexpr (std::is_unsigned_v<T>) {
            // The largest value, which stands for none, becomes 0 whatever the width of the type.
            putCount(static_cast<T>(value + 1));
        } else if constexpr (std::is_integral_v<T>) {
            putCount(value < 0 ? ~static_cast<std::uint64_t>(value) * 2 + 1 : static_cast<std::uint64_t>(value) * 2);
        } else if constexpr (Coordinates<T>) {
            for (int i = 0; i < T::length(); ++i) {
                put(value[i]);
            }
        } else if constexpr (Nullable<T>) {
            put(static_cast<bool>(value));
            if (value) {
                put(*value);
            }
        } else if constexpr (isInstanceOf<T, std::vector> || FixedList<T>) {
            putCount(value.size());
            for (const auto& element : value) {
                put(element);
            }
        } else if constexpr (isInstanceOf<T, std::variant>) {
            putCount(value.index());
            std::visit([this](const auto& held) { this->put(held); }, value);
        } else {
            visitMembers(value, [this](const auto&... members) { (this->put(members), ...); });
        }
    }

    void put(const std::string& text) {
        putCount(text.size());
        std::memcpy(room(text.size()), text.data(), text.size());
    }

    void put(const Reason& /*reason*/) {}

    /// The bundle has the scenario's actors. Any other is written out.
    void put(const sim::Body& body) {
        definesActor_ = !body.isOfScenario();
        put<sim::Body>(body);
    }

    void put(const SharedActorDef& def) {
        put(definesActor_);
        if (definesActor_) {
            put(def->actor);
        } else {
            put(def->actor.name);
        }
    }

private:
    char* room(std::size_t count) {
        if (size_ + count > bytes_.size()) {
            bytes_.resize(std::max(bytes_.capacity(), 2 * (size_ + count)));
        }
        size_ += count;
        return bytes_.data() + size_ - count;
    }

    void putCount(std::uint64_t count) {
        for (; count >= 128; count >>= 7U) {
            *room(1) = static_cast<char>(count | 128U);
        }
        *room(1) = static_cast<char>(count);
    }

    std::string& bytes_;
    std::size_t size_;
    bool definesActor_ = false;
};

/// Refuses what no member can hold: an enum out of range, a NaN, a huge number, or a list longer than the bytes.
class StateReader {
public:
    /// Each gives null for an actor that cannot be.
    struct ActorDefs {
        std::function<SharedActorDef(const std::string&)> ofScenario;
        std::function<SharedActorDef(Actor)> of;
    };

    StateReader(std::string_view bytes, ActorDefs defs) : bytes_(bytes), defs_(std::move(defs)) {}

    bool failed() const { return failed_; }
    bool readAll() const { return !failed_ && bytes_.empty(); }

    template <class T>
    void get(T& value) {
        if constexpr (std::is_floating_point_v<T>) {
            const double number = takeNumber();
            require(std::abs(number) <= maxNumber || std::isinf(number));
            value = static_cast<T>(number);
        } else if constexpr (std::is_same_v<T, bool>) {
            value = takeCount(1) == 1;
        } else if constexpr (std::is_enum_v<T>) {
            value = static_cast<T>(takeCount(countEnumerators<T>() - 1));
        } else if constexpr (std::is_unsigned_v<T>) {
            value = static_cast<T>(takeCount(std::numeric_limits<T>::max()) - 1);
        } else if constexpr (std::is_integral_v<T>) {
            const std::uint64_t folded = takeCount(std::numeric_limits<std::make_unsigned_t<T>>::max());
            value = static_cast<T>(folded % 2 == 1 ? ~(folded / 2) : folded / 2);
        } else if constexpr (Coordinates<T>) {
            for (int i = 0; i < T::length(); ++i) {
                value[i] = takeNumber();
                require(std::abs(value[i]) <= maxCoordinate);
            }
        } else if constexpr (Nullable<T>) {
            value = takeCount(1) == 1 ? T(HeldType<T>()) : T();
            if (value) {
                get(*value);
            }
        } else if constexpr (isInstanceOf<T, std::vector>) {
            getList(value);
        } else if constexpr (FixedList<T>) {
            require(takeCount(value.size()) == value.size());
            for (auto& element : value) {
                get(element);
            }
        } else if constexpr (isInstanceOf<T, std::variant>) {
            getAlternative(value, takeCount(std::variant_size_v<T> - 1),
                           std::make_index_sequence<std::variant_size_v<T>>());
        } else {
            visitMembers(value, [this](auto&... members) { (this->get(members), ...); });
        }
    }

    void get(std::string& text) { text = take(takeLength()); }
    void get(Reason& /*reason*/) {}

    /// Empty bounds are infinite.
    void get(Bounds& bounds) {
        visitMembers(bounds, [this](Vec3& low, Vec3& high) {
            for (double* number : {&low.x, &low.y, &low.z, &high.x, &high.y, &high.z}) {
                get(*number);
            }
        });
    }

    void get(sim::Body& body) {
        get<sim::Body>(body);
        require(definesActor_ != body.isOfScenario());
    }

    void get(SharedActorDef& def) {
        get(definesActor_);
        if (definesActor_) {
            Actor actor;
            get(actor);
            def = failed_ ? nullptr : defs_.of(std::move(actor));
        } else {
            def = defs_.ofScenario(std::string(take(takeLength())));
        }
        require(def != nullptr);
    }

private:
    static constexpr double maxNumber = 1e15;
    static constexpr double maxCoordinate = 1e10;

    void require(bool holds) {
        if (!holds) {
            failed_ = true;
            bytes_ = {};
        }
    }

    std::string_view take(std::size_t count) {
        require(count <= bytes_.size());
        const std::string_view taken = bytes_.substr(0, count);
        bytes_.remove_prefix(taken.size());
        return taken;
    }

    double takeNumber() { return std::bit_cast<double>(wordAt(take(sizeof(double)))); }

    /// 0 after a failure. Only the shortest spelling is taken, so that a state has one.
    std::uint64_t takeCount(std::uint64_t most) {
        std::uint64_t count = 0;
        for (unsigned shift = 0; shift < 64 && !bytes_.empty(); shift += 7) {
            const auto byte = static_cast<unsigned char>(bytes_.front());
            bytes_.remove_prefix(1);
            count |= std::uint64_t{byte & 127U} << shift;
            if (byte < 128) {
                require(count <= most && (byte > 0 || shift == 0) && (shift < 63 || byte == 1));
                return failed_ ? 0 : count;
            }
        }
        require(false);
        return 0;
    }

    std::size_t takeLength() { return static_cast<std::size_t>(takeCount(bytes_.size())); }

    /// It grows only as its elements are read, so that a false length takes no memory.
    template <class Element>
    void getList(std::vector<Element>& list) {
        const std::size_t length = takeLength();
        list.clear();
        list.reserve(std::min<std::size_t>(length, 64));
        while (list.size() < length && !failed_) {
            get(list.emplace_back());
        }
    }

    template <class Variant, std::size_t... indices>
    void getAlternative(Variant& value, std::uint64_t index, std::index_sequence<indices...> /*all*/) {
        ((index == indices ? get(value.template emplace<indices>()) : void()), ...);
    }

    std::string_view bytes_;
    ActorDefs defs_;
    bool definesActor_ = false;
    bool failed_ = false;
};

} // namespace tiltyard::runtime
