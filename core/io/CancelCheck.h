#pragma once

#include <functional>

namespace tiltyard::io {

/// Long work polls this on its own thread, and stops when it returns true. An empty one never cancels.
using CancelCheck = std::function<bool()>;

inline bool isCancelled(const CancelCheck& cancelled) {
    return cancelled && cancelled();
}

} // namespace tiltyard::io
