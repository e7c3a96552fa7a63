#pragma once

#include <map>
#include <string>

namespace tiltyard::io {

/// Hands out each name once. A repeat of `hand` becomes `hand.2`.
class UniqueNames {
public:
    std::string take(const std::string& wanted) {
        std::string name = wanted;
        while (uses_.contains(name)) {
            name = wanted + '.' + std::to_string(++uses_[wanted]);
        }
        uses_[name] = 1;
        return name;
    }

private:
    std::map<std::string, int> uses_;
};

} // namespace tiltyard::io
