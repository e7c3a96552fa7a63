#pragma once

#include <QThreadPool>
#include <QtConcurrentRun>

#include <utility>

namespace tiltyard::document {

/// What runs here works on copies and writes no files, so the program may end without it.
QThreadPool& backgroundThreads();

/// Runs work off the interface thread, and not on Qt's global pool: Qt3D needs that to draw each frame, and the window
/// freezes while it is full.
template <class Work>
auto runInBackground(Work&& work) {
    return QtConcurrent::run(&backgroundThreads(), std::forward<Work>(work));
}

} // namespace tiltyard::document
