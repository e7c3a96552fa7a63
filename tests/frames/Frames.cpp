#include "core/io/ProjectFile.h"
#include "core/io/QtText.h"
#include "core/sim/Stage.h"
#include "core/solids/SolidSet.h"
#include "widgets/document/Document.h"
#include "widgets/level/LevelHandles.h"
#include "widgets/level/priority/Survey.h"
#include "widgets/picture/Picture.h"
#include "widgets/scene/Drawing.h"
#include "widgets/scene/Preview.h"
#include "widgets/viewport/Viewport.h"

#include <QApplication>
#include <QEventLoop>
#include <QFileInfo>
#include <QTextStream>

#include <ctime>

namespace tiltyard {
namespace {

struct Spell {
    double seconds = 0;
    double processorSeconds = 0;
    int frames = 0;
};

Spell letRun(const Viewport& viewport, int milliseconds) {
    const int framesBefore = viewport.frameCount();
    const std::clock_t processorBefore = std::clock();
    QElapsedTimer clock;
    clock.start();
    QEventLoop loop;
    QTimer::singleShot(milliseconds, Qt::PreciseTimer, &loop, &QEventLoop::quit);
    loop.exec();
    return {static_cast<double>(clock.elapsed()) / 1000,
            static_cast<double>(std::clock() - processorBefore) / CLOCKS_PER_SEC, viewport.frameCount() - framesBefore};
}

/// Plays a project as the Level workspace draws it, from so near that the level fills the picture.
QString measureFrames(Viewport& viewport, const Project& project, const QString& file) {
    Document document(project, file);
    document.settle();
    Preview preview(document);
    Survey survey(preview);
    const Bounds bounds = preview.stage().solids().bounds();
    const Camera camera = Camera{.pitch = -30}.framing(bounds.centre(), 0.3 * glm::length(bounds.size()));
    viewport.setPainter([&](Picture& picture) {
        picture.camera = camera;
        drawPreview(picture, preview, {}, document);
        drawLevelMarkers(picture, document, preview.moment(), {});
        survey.draw(picture, {});
    });
    QObject::connect(&preview, &Preview::changed, &viewport, &Viewport::redraw);
    letRun(viewport, 1000);
    preview.play();
    const Spell playing = letRun(viewport, 6000);
    preview.pause();
    letRun(viewport, 1500);
    const Spell paused = letRun(viewport, 1000);
    viewport.setPainter({});
    return QStringLiteral("%1: %2 frames a second, %3 ms of processor time a frame; paused, %4% of a core")
        .arg(QFileInfo(file).baseName())
        .arg(playing.frames / playing.seconds, 0, 'f', 1)
        .arg(1000 * playing.processorSeconds / playing.frames, 0, 'f', 1)
        .arg(100 * paused.processorSeconds / paused.seconds, 0, 'f', 1);
}

} // namespace
} // namespace tiltyard

int main(int argc, char** argv) {
    using namespace tiltyard;
    const QApplication application(argc, argv);
    Viewport viewport;
    viewport.resize(1280, 720);
    viewport.show();
    QTextStream out(stdout);
    if (!viewport.hasOpenGl() || argc < 2) {
        QTextStream(stderr) << "Run tiltyard-frames PROJECT... on a screen with OpenGL 3.3.\n";
        return 2;
    }
    for (const QString& file : QApplication::arguments().mid(1)) {
        const Result<ReadProject> read = loadProject(file);
        out << (read ? measureFrames(viewport, read->project, file) : translated(read.error())) << Qt::endl;
    }
    return 0;
}
