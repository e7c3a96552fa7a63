#pragma once

#include <QThreadPool>
#include <QtConcurrentRun>

#include <utility>

namespace tiltyard::document {

inline QThreadPool& backgroundThreads() {
    // Enough that a few long reports do not block a short analysis.
    constexpr int maxThreads = 16;
    static QThreadPool pool;
    pool.setMaxThreadCount(maxThreads);
    return pool;
}

/// Runs work off the interface thread, and not on Qt's global pool: Qt3D needs that to draw each frame, and the window
/// freezes while it is full.
template <class Work>
auto runInBackground(Work&& work) {
    return QtConcurrent::run(&backgroundThreads(), std::forward<Work>(work));
}

} // namespace tiltyard::document
