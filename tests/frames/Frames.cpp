#include "core/io/ProjectFile.h"
#include "core/io/QtText.h"
#include "core/sim/WorldDef.h"
#include "core/solids/SolidSet.h"
#include "widgets/document/Document.h"
#include "widgets/level/LevelHandles.h"
#include "widgets/level/priority/PriorityAnalysis.h"
#include "widgets/render/RenderList.h"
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

struct FrameStats {
    double seconds = 0;
    double processorSeconds = 0;
    int frames = 0;
};

FrameStats runFor(const viewport::Viewport& viewport, int milliseconds) {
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

/// Plays a project as the Level workspace draws it, from so near that the level fills the view.
QString measureFrames(viewport::Viewport& viewport, const Project& project, const QString& file) {
    document::Document document(project, file);
    document.waitForValidation();
    scene::Preview preview(document);
    level::PriorityAnalysis analysis(preview);
    const Bounds bounds = preview.worldDef().solids().bounds();
    const render::Camera camera = render::Camera{.pitch = -30}.framing(bounds.centre() - 0.35 * bounds.size(),
                                                                       bounds.centre() + 0.35 * bounds.size());
    viewport.setPainter([&](render::RenderList& renderList) {
        renderList.camera = camera;
        scene::drawPreview(renderList, preview, {}, document);
        level::drawLevelMarkers(renderList, document, preview.snapshot(), {});
        analysis.draw(renderList, {});
    });
    QObject::connect(&preview, &scene::Preview::changed, &viewport, &viewport::Viewport::redraw);
    runFor(viewport, 1000);
    preview.play();
    const FrameStats playing = runFor(viewport, 6000);
    preview.pause();
    runFor(viewport, 1500);
    const FrameStats paused = runFor(viewport, 1000);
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
    viewport::Viewport viewport;
    viewport.resize(1280, 720);
    viewport.show();
    QTextStream out(stdout);
    if (!viewport.hasOpenGl() || argc < 2) {
        QTextStream(stderr) << "Run tiltyard-frames PROJECT... on a screen with OpenGL 3.3.\n";
        return 2;
    }
    for (const QString& file : QApplication::arguments().mid(1)) {
        const Result<codec::ParsedProject> read = io::loadProject(file);
        out << (read ? measureFrames(viewport, read->project, file) : io::translated(read.error())) << Qt::endl;
    }
    return 0;
}
