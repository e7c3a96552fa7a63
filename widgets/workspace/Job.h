#pragma once

#include "core/io/Cancelled.h"

#include <atomic>
#include <functional>

namespace tiltyard {

/// What long work shares with the interface thread.
struct Progress {
    std::atomic<double> share{-1}; ///< From 0 to 1, or negative while it is not known.
    std::atomic<bool> cancelled{false};

    Cancelled whetherCancelled() const {
        return [this] { return cancelled.load(); };
    }
};

/// Runs on another thread, so it works on copies. It returns what to do on the interface thread afterwards, which is
/// dropped if the designer has cancelled or opened another project.
using Job = std::function<std::function<void()>(Progress&)>;

} // namespace tiltyard
