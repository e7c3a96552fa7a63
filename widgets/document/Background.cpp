#include "widgets/document/Background.h"

#include <QCoreApplication>

namespace tiltyard::document {

QThreadPool& backgroundThreads() {
    struct Pool {
        Pool() {
            // Enough that a few long reports do not block a short analysis.
            threads.setMaxThreadCount(16);
            // The work uses static objects, some of which would end before the pool does.
            qAddPostRoutine([] { backgroundThreads().waitForDone(); });
        }

        QThreadPool threads;
    };
    static Pool pool;
    return pool.threads;
}

} // namespace tiltyard::document
