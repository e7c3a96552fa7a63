#include "core/animation/Model.h"
#include "core/gltf/GlbWriter.h"
#include "core/io/Disk.h"
#include "core/io/ModelLibrary.h"
#include "core/io/ProjectFile.h"
#include "tests/bench/Bench.h"
#include "tests/journeys/Journey.h"
#include "widgets/shell/Application.h"
#include "widgets/shell/EditorImpl.h"
#include "widgets/shell/MainWindow.h"
#include "widgets/shell/Samples.h"
#include "widgets/shell/WindowLayout.h"
#include "widgets/viewport/Viewport.h"

#include <QApplication>
#include <QDir>
#include <QElapsedTimer>
#include <QFile>
#include <QProcess>

#include <cstdio>
#include <ctime>

using namespace tiltyard;
using namespace tiltyard::bench;

namespace {

/// Names the project that a child of this program opens, or is `-` for a first start.
constexpr const char* childVariable = "TILTYARD_BENCH_START";

void runFor(int milliseconds) {
    QEventLoop loop;
    QTimer::singleShot(milliseconds, Qt::PreciseTimer, &loop, &QEventLoop::quit);
    loop.exec();
}

double residentMegabytes() {
    QFile status(QStringLiteral("/proc/self/status"));
    const QString text = status.open(QIODevice::ReadOnly) ? QString::fromLatin1(status.readAll()) : QString();
    return text.section(QLatin1String("VmRSS:"), 1).trimmed().section(u' ', 0, 0).toDouble() / 1024;
}

/// Starts as the editor does, says when the first frame has been drawn with every model, then idles and reports.
[[noreturn]] void runAsEditor(const QString& file) {
    shell::setUpApplication();
    shell::MainWindow window;
    window.show();
    window.start(file);
    const document::Document& document = window.editor().document();
    while (document.loadingModels() || window.editor().layout().viewport().grabFrame().isNull()) {
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
    std::printf("%d\n", static_cast<int>(document.models().errors().size()));
    std::fflush(stdout);
    window.editor().preview().pause();
    runFor(1500);
    const std::clock_t before = std::clock();
    runFor(3000);
    std::printf("%d %d\n", static_cast<int>(1e6 * static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC),
                static_cast<int>(residentMegabytes()));
    std::fflush(stdout);
    std::_Exit(0);
}

struct StartupResult {
    double seconds = 1e9;
    double idleFraction = 0;
    double megabytes = 0;
};

/// The quickest of a few starts. The first fills the caches.
StartupResult measureStart(const QString& file, const QTemporaryDir& home) {
    constexpr int runs = 4;
    StartupResult start;
    for (int run = 1; run <= runs; ++run) {
        QProcess editor;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert(childVariable, file);
        environment.insert("XDG_CONFIG_HOME", home.path());
        environment.insert("XDG_DATA_HOME", home.path());
        editor.setProcessEnvironment(environment);
        QElapsedTimer clock;
        clock.start();
        editor.start(QCoreApplication::applicationFilePath(), {});
        require(editor.waitForReadyRead(120'000) && editor.readLine() == "0\n",
                "the editor starts with all its models");
        start.seconds = std::min(start.seconds, static_cast<double>(clock.elapsed()) / 1000);
        if (run < runs) {
            editor.kill();
        }
        editor.waitForFinished();
        const QList<QByteArray> idle = editor.readLine().trimmed().split(' ');
        start.idleFraction = idle.front().toDouble() / 3e6;
        start.megabytes = idle.back().toDouble();
    }
    return start;
}

Project tenThousandObjects() {
    Project project = shell::newProject();
    for (int i = 0; i < 10'000; ++i) {
        const Vec3 position{i % 100 * 2 - 100, 0.5, std::floor(i / 100.0) * 2 - 100};
        if (i % 10 == 0) {
            project.volumes.add({.name = "volume " + std::to_string(i), .position = position, .water = true});
        } else {
            project.solids.add({.name = "solid " + std::to_string(i), .position = position});
        }
    }
    return project;
}

} // namespace

TILTYARD_BENCH(start) {

    const QTemporaryDir home;
    const StartupResult first = measureStart(QStringLiteral("-"), home);
    reportAtMost("start to first picture", first.seconds, "s", 1);
    reportAtMost("paused and untouched", 100 * first.idleFraction, "% of a core", 3);
    reportAtMost("memory with a sample open", first.megabytes, "MB", 300);

    Project project = shell::newProject();
    for (int i = 0; i < 20; ++i) {
        // Each differs, or the cache would hold them as one.
        Model model = **io::loadModel("builtin:mannequin");
        model.materials.front().name = std::to_string(i);
        const std::string source = std::to_string(i) + ".glb";
        require(static_cast<bool>(io::writeFile(home.filePath(QString::fromStdString(source)), gltf::writeGlb(model))),
                "a model is written");
        project.characters.add({.name = source, .source = source});
    }
    require(static_cast<bool>(io::saveProject(project, home.filePath("p.tiltyard"))), "the project is written");
    reportAtMost("start and open a project with 20 cached characters",
                 measureStart(home.filePath("p.tiltyard"), home).seconds, "s", 1);
}

TILTYARD_BENCH(editing) {
    test::Journey it;
    document::Document& document = it.document();
    it.load(tenThousandObjects());
    const auto milliseconds = [](const std::function<void()>& work) { return 1000 * cpuSeconds(work); };
    document.select(Path("solids") / 5000);
    const auto move = [&] {
        document.edit("Move", [](Project& project) { project.solids.edit(5000).position.y += 1; });
    };
    reportAtMost("moving one of 10,000 objects", milliseconds(move), "ms", 16);
    reportAtMost("undoing that", milliseconds([&] { document.undo(); }), "ms", 16);
    reportAtMost("duplicating one", milliseconds([&] { it.action("edit.duplicate")->trigger(); }), "ms", 16);
    reportAtMost("undoing that", milliseconds([&] { document.undo(); }), "ms", 16);

    int column = 0;
    const auto pick = [&] {
        const QPoint pixel = it.pixelOf({column++ % 2 * 2 + 2, 1, 0});
        for (const render::Input::Kind kind : {render::Input::Kind::Press, render::Input::Kind::Release}) {
            emit it.viewport().input({.kind = kind, .pixel = {pixel.x(), pixel.y()}, .button = Qt::LeftButton});
        }
    };
    it.run("tool.select");
    reportAtMost("picking one", milliseconds(pick), "ms", 16);
    require(document.selection().size() == 1 && document.selection().front() != Path("solids") / 5000,
            "the click selects");
}

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    if (const QString file = qEnvironmentVariable(childVariable); !file.isEmpty()) {
        runAsEditor(file == u"-" ? QString() : file);
    }
    return runBenchmarks(argc, argv);
}
