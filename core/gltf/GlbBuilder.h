#pragma once

#include "core/geometry/Math.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace tiltyard::gltf {

template <class Vector>
void appendFloats(std::vector<float>& floats, const Vector& vector) {
    for (int i = 0; i < Vector::length(); ++i) {
        floats.push_back(static_cast<float>(vector[i]));
    }
}

inline void appendFloats(std::vector<float>& floats, const Quat& q) {
    appendFloats(floats, glm::dvec4(q.x, q.y, q.z, q.w));
}

template <class Vector>
std::vector<float> floatsOf(const Vector& vector) {
    std::vector<float> floats;
    appendFloats(floats, vector);
    return floats;
}

/// The JSON and the binary buffer of a GLB file as they are built.
class GlbBuilder {
public:
    GlbBuilder();

    /// Each of these gives the index of what it adds.
    std::size_t add(const char* list, nlohmann::json entry);
    std::size_t addView(std::string_view data);

    /// `bounded` adds the `min` and `max` that glTF asks of positions and key times.
    template <class Number>
    std::size_t addAccessor(const std::vector<Number>& numbers, std::size_t width, bool bounded = false) {
        const int component = std::is_same_v<Number, float> ? 5126 : sizeof(Number) == 2 ? 5123 : 5125;
        nlohmann::json accessor = {
            {"bufferView", addView({reinterpret_cast<const char*>(numbers.data()), numbers.size() * sizeof(Number)})},
            {"componentType", component},
            {"count", numbers.size() / width},
            {"type", width == 1    ? "SCALAR"
                     : width == 16 ? "MAT4"
                                   : "VEC" + std::to_string(width)}};
        if (bounded && !numbers.empty()) {
            std::vector<Number> low(numbers.data(), numbers.data() + width);
            std::vector<Number> high = low;
            for (std::size_t i = 0; i < numbers.size(); ++i) {
                low[i % width] = std::min(low[i % width], numbers[i]);
                high[i % width] = std::max(high[i % width], numbers[i]);
            }
            accessor["min"] = low;
            accessor["max"] = high;
        }
        return add("accessors", std::move(accessor));
    }

    /// An accessor of the vector that `valueOf` gives for each element.
    template <class List, class ValueOf>
    std::size_t addVectors(const List& elements, const ValueOf& valueOf, bool bounded = false) {
        std::vector<float> floats;
        for (const auto& element : elements) {
            appendFloats(floats, std::invoke(valueOf, element));
        }
        return addAccessor(floats, floatsOf(std::invoke(valueOf, typename List::value_type{})).size(), bounded);
    }

    void useExtension(const std::string& name, bool required = false);

    std::string bytes();

    nlohmann::json json;

private:
    std::string binary_;
};

} // namespace tiltyard::gltf
