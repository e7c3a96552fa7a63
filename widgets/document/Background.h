#pragma once

#include <QThreadPool>
#include <QtConcurrentRun>

#include <utility>

namespace tiltyard {

inline QThreadPool& backgroundThreads() {
    // Enough that a few long reports do not hold up a short survey.
    constexpr int mostAtOnce = 16;
    static QThreadPool pool;
    pool.setMaxThreadCount(mostAtOnce);
    return pool;
}

/// Runs work off the interface thread, and not on Qt's global pool: Qt3D needs that to draw each frame, and the window
/// stands still for as long as it is full.
template <class Work>
auto runInBackground(Work&& work) {
    return QtConcurrent::run(&backgroundThreads(), std::forward<Work>(work));
}

} // namespace tiltyard
