#pragma once

#include <functional>

namespace tiltyard {

/// Long work asks this now and then, on its own thread, whether its result is still wanted. An empty one never cancels.
using Cancelled = std::function<bool()>;

inline bool isCancelled(const Cancelled& cancelled) {
    return cancelled && cancelled();
}

} // namespace tiltyard
