#include "core/io/import/FaceCounts.h"

#include <QtEndian>

#include <algorithm>
#include <charconv>
#include <functional>

namespace tiltyard::io {
namespace {

/// Adds up what `count` makes of the bytes after each `marker`.
template <class Count>
std::uint64_t sumAfterEach(std::string_view marker, std::string_view bytes, const Count& count) {
    const std::boyer_moore_horspool_searcher searcher(marker.begin(), marker.end());
    std::uint64_t sum = 0;
    for (auto at = bytes.begin(); (at = searcher(at, bytes.end()).second) != bytes.end();) {
        sum += count(std::string_view(at, bytes.end()));
    }
    return sum;
}

std::uint64_t leadingNumber(std::string_view text) {
    std::uint32_t number = 0;
    std::from_chars(text.data(), text.data() + text.size(), number);
    return number;
}

} // namespace

std::uint64_t minTrianglesInObj(std::string_view text) {
    return sumAfterEach("\nf ", text, [](std::string_view) { return 1U; });
}

std::uint64_t minTrianglesInCollada(std::string_view text) {
    const auto faces = [](std::string_view rest) {
        constexpr std::string_view attribute = " count=";
        const std::string_view start = rest.substr(0, 1000);
        const std::string_view tag = start.substr(0, start.find('>'));
        const std::size_t at = tag.find(attribute);
        return at < tag.size() ? leadingNumber(tag.substr(std::min(at + attribute.size() + 1, tag.size()))) : 0;
    };
    return sumAfterEach("<triangles", text, faces) + sumAfterEach("<polylist", text, faces) +
           sumAfterEach("<polygons", text, faces);
}

std::uint64_t minTrianglesInFbx(std::string_view bytes) {
    const bool binary = bytes.starts_with("Kaydara FBX");
    const auto corners = [binary](std::string_view rest) -> std::uint64_t {
        if (binary) {
            return rest.starts_with('i') && rest.size() > 4 ? qFromLittleEndian<std::uint32_t>(&rest[1]) : 0;
        }
        return rest.starts_with(": *") ? leadingNumber(rest.substr(3)) : 0;
    };
    // In the binary form a name follows its length. A polygon of n corners makes n - 2 triangles, which is at least n
    // / 3.
    return sumAfterEach(binary ? "\x12PolygonVertexIndex" : "PolygonVertexIndex", bytes, corners) / 3;
}

} // namespace tiltyard::io
