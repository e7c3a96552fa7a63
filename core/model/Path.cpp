#include "core/model/Path.h"

#include <algorithm>

namespace tiltyard::inline model {

Path::Path(std::string_view key) : steps_{std::string(key)} {}

Path Path::operator/(std::string_view key) const {
    Path longer = *this;
    longer.steps_.emplace_back(std::string(key));
    return longer;
}

Path Path::operator/(std::size_t index) const {
    Path longer = *this;
    longer.steps_.emplace_back(index);
    return longer;
}

std::string_view Path::key(std::size_t step) const {
    const auto* word = step < size() ? std::get_if<std::string>(&steps_[step]) : nullptr;
    return word ? std::string_view(*word) : std::string_view();
}

bool Path::hasIndex(std::size_t step) const {
    return step < size() && std::holds_alternative<std::size_t>(steps_[step]);
}

Path Path::first(std::size_t count) const {
    Path shorter;
    shorter.steps_.assign(steps_.begin(), steps_.begin() + static_cast<std::ptrdiff_t>(std::min(count, size())));
    return shorter;
}

bool Path::startsWith(const Path& other) const {
    return other.size() <= size() && std::equal(other.steps_.begin(), other.steps_.end(), steps_.begin());
}

std::string Path::text() const {
    std::string words;
    for (std::size_t step = 0; step < size(); ++step) {
        if (hasIndex(step)) {
            words.append("[").append(std::to_string(index(step))).append("]");
        } else {
            words.append(step == 0 ? "" : ".").append(key(step));
        }
    }
    return words;
}

bool Path::operator==(const Path& other) const {
    return steps_ == other.steps_;
}

bool Path::operator<(const Path& other) const {
    return steps_ < other.steps_;
}

} // namespace tiltyard::inline model
