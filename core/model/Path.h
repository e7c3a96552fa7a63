#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace tiltyard::inline model {

/// The address of a value in a project: `Path("weapons") / 0 / "bones" / 1 / "position"`.
/// An optional adds no step; a one-of adds the key of its alternative.
class Path {
public:
    using Step = std::variant<std::string, std::size_t>;

    Path() = default;
    explicit Path(std::string_view key);

    Path operator/(std::string_view key) const;
    Path operator/(std::size_t index) const;
    Path operator/(int index) const { return *this / static_cast<std::size_t>(index); }

    const std::vector<Step>& steps() const { return steps_; }
    std::size_t size() const { return steps_.size(); }
    bool empty() const { return steps_.empty(); }

    /// The key at a step, which is empty if the step is an index or past the end.
    std::string_view key(std::size_t step) const;
    bool hasIndex(std::size_t step) const;
    std::size_t index(std::size_t step) const { return std::get<std::size_t>(steps_[step]); }

    /// The first `count` steps.
    Path first(std::size_t count) const;
    Path parent() const { return first(empty() ? 0 : size() - 1); }
    bool startsWith(const Path& other) const;

    /// Such as `weapons[0].bones[1].position`.
    std::string text() const;

    bool operator==(const Path& other) const;
    bool operator<(const Path& other) const;

private:
    std::vector<Step> steps_;
};

} // namespace tiltyard::inline model
