#pragma once

#include "core/io/CancelCheck.h"

#include <atomic>
#include <functional>

namespace tiltyard::workspace {

/// What long work shares with the interface thread.
struct Progress {
    std::atomic<double> fraction{-1}; ///< From 0 to 1, or negative while it is not known.
    std::atomic<bool> cancelled{false};

    io::CancelCheck cancelCheck() const {
        return [this] { return cancelled.load(); };
    }
};

/// Runs on another thread, so it works on copies. It returns what to do on the interface thread afterwards, which is
/// dropped if the designer has cancelled or opened another project.
using Job = std::function<std::function<void()>(Progress&)>;

} // namespace tiltyard::workspace
