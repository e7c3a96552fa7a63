#include "widgets/weapons/import/ModelImporter.h"

#include "core/animation/Skin.h"
#include "core/authoring/level/Kit.h"
#include "core/io/ModelLibrary.h"
#include "core/io/QtText.h"
#include "widgets/document/Document.h"
#include "widgets/tools/CameraControl.h"
#include "widgets/weapons/import/ModelImportDialog.h"
#include "widgets/workspace/CommandIds.h"
#include "widgets/workspace/Editor.h"

#include <QFileDialog>

#include <algorithm>

namespace tiltyard::weapons {

ModelImporter::ModelImporter(workspace::Editor& editor) : editor_(editor) {
    editor.addCommand({.id = workspace::commands::weaponsImport,
                       .text = tr("Import Model…"),
                       .menu = workspace::Menu::Import,
                       .icon = "import",
                       .shortcut = Qt::CTRL | Qt::Key_I,
                       .help = tr("Add a character, a weapon, clips or a level piece from a model file."),
                       .run = [this] { browse({}); }});
    editor.addCommand({.id = workspace::commands::weaponsImportWeapon,
                       .text = tr("Weapon from a File…"),
                       .menu = workspace::Menu::Add,
                       .icon = "import",
                       .help = tr("Add a weapon from a model file."),
                       .workspace = workspace::WorkspaceId::Weapons,
                       .addsTo = "weapons",
                       .run = [this] { browse(io::ModelKind::Weapon); }});
    editor.addCommand({.id = workspace::commands::weaponsImportCharacter,
                       .text = tr("Character from a File…"),
                       .menu = workspace::Menu::Add,
                       .icon = "import",
                       .help = tr("Add a character from a model file."),
                       .workspace = workspace::WorkspaceId::Weapons,
                       .addsTo = "characters",
                       .run = [this] { browse(io::ModelKind::Character); }});
    editor.addCommand({.id = workspace::commands::weaponsImportClips,
                       .text = tr("Clips from a File…"),
                       .menu = workspace::Menu::Add,
                       .icon = "import",
                       .help = tr("Give a character the clips of any humanoid's model, or of a BVH capture."),
                       .workspace = workspace::WorkspaceId::Weapons,
                       .run = [this] { browse(io::ModelKind::Clips); }});
    editor.addCommand({.id = workspace::commands::levelImport,
                       .text = tr("Level from a File…"),
                       .menu = workspace::Menu::Add,
                       .icon = "import",
                       .help = tr("Add a level, or a piece of one, from a model file."),
                       .workspace = workspace::WorkspaceId::Level,
                       .addsTo = "solids",
                       .run = [this] { browse(io::ModelKind::Scenery); }});
    editor.addCommand({.id = workspace::commands::levelImportKit,
                       .text = tr("Kit Pieces from Files…"),
                       .menu = workspace::Menu::Add,
                       .icon = "kit",
                       .help = tr("Add any number of model files to the palette, from which a level is built."),
                       .workspace = workspace::WorkspaceId::Level,
                       .addsTo = "kit",
                       .run = [this] { browse(io::ModelKind::Scenery, true); }});
}

void ModelImporter::browse(std::optional<io::ModelKind> kind, bool toKit) {
    auto* dialog = new QFileDialog(editor_.window(), tr("Import Model"),
                                   lastFolder_.isEmpty() ? editor_.document().folder() : lastFolder_,
                                   tr("Models (%1)").arg("*." + io::modelSuffixes().join(" *.")));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFiles);
    connect(dialog, &QFileDialog::filesSelected, this,
            [this, kind, toKit](const QStringList& files) { importFiles(files, kind, toKit); });
    dialog->open();
}

bool ModelImporter::importFiles(const QStringList& files, std::optional<io::ModelKind> kind, bool toKit) {
    std::vector<std::pair<std::string, QString>> modelFiles;
    for (const QString& file : files) {
        if (const QFileInfo info(file); io::modelSuffixes().contains(info.suffix().toLower())) {
            modelFiles.emplace_back(editor_.document().sourceFor(info.absoluteFilePath()), info.fileName());
            lastFolder_ = info.absolutePath();
        }
    }
    if (modelFiles.empty()) {
        return false;
    }
    const QString title = modelFiles.size() == 1 ? tr("Reading %1").arg(modelFiles[0].second)
                                                 : tr("Reading %n model(s)", "", static_cast<int>(modelFiles.size()));
    editor_.runJob(title, [this, modelFiles, kind, toKit, folder = editor_.document().folder()](auto& progress) {
        Batch batch{.kind = kind};
        for (std::size_t i = 0; i < modelFiles.size() && !progress.cancelled; ++i) {
            const std::string& source = modelFiles[i].first;
            batch.models.set(source, io::loadModel(source, folder, progress.cancelCheck()));
            if (batch.models.find(source)) {
                batch.waiting.push_back(source);
            }
            progress.fraction = static_cast<double>(i + 1) / static_cast<double>(modelFiles.size());
        }
        // Weapons and clips are guessed for the characters that the project has by then.
        std::ranges::stable_partition(batch.waiting, [&](const std::string& source) {
            return io::guessKind(*batch.models.find(source), source) == io::ModelKind::Character;
        });
        const auto isScenery = [&](const std::string& source) {
            return kind.value_or(io::guessKind(*batch.models.find(source), source)) == io::ModelKind::Scenery;
        };
        const bool isKit = toKit || (batch.waiting.size() > 1 && std::ranges::all_of(batch.waiting, isScenery));
        return std::function<void()>([this, batch, isKit] {
            if (isKit) {
                addToKit(batch);
                return;
            }
            for (const auto& [source, error] : batch.models.errors()) {
                editor_.showError(error);
            }
            showNextDialog(batch);
        });
    });
    return true;
}

void ModelImporter::addToKit(const Batch& batch) {
    QStringList refusals;
    for (const auto& [source, error] : batch.models.errors()) {
        refusals << io::translated(error);
    }
    editor_.showWorkspace(workspace::WorkspaceId::Level);
    const std::size_t before = editor_.document().project().kit.size();
    editor_.document().editAndSelect(tr("Add to kit"), [&](Project& project) {
        document::Selection pieces;
        for (const std::string& source : batch.waiting) {
            if (batch.models.find(source)->meshes.empty()) {
                refusals << tr("%1 has no mesh.").arg(io::toQt(source));
            } else {
                pieces.push_back(authoring::addKitPiece(project, source));
            }
        }
        return pieces;
    });
    const auto added = static_cast<int>(editor_.document().project().kit.size() - before);
    editor_.showStatus(tr("%n new piece(s) in the kit. Drag one into the level.", "", added));
    if (!refusals.isEmpty()) {
        editor_.showError(
            {{}, {}, say(TY_TEXT("ModelImporter", "Not added to the kit: %1"), io::toStd(refusals.join(u' ')))});
    }
}

void ModelImporter::showNextDialog(Batch batch) {
    if (batch.waiting.empty()) {
        return;
    }
    document::Document& document = editor_.document();
    ModelSet models = document.models();
    for (const auto& [source, model] : batch.models.models()) {
        models.set(source, model);
    }
    authoring::ImportPlan plan(models.find(batch.waiting.front()), batch.waiting.front(), document.project(), models);
    plan.kind = plan.model->meshes.empty() ? plan.kind : batch.kind.value_or(plan.kind);
    // Clips made for no character's own skeleton go to the selected one.
    if (const std::optional<std::size_t> selected = document.selectedIn("characters")) {
        const auto [shared, animated] =
            authoring::sharedJoints(*plan.model, models.find(document.project().characters[plan.clipCharacter].source));
        plan.clipCharacter = shared < animated || batch.kind == io::ModelKind::Clips ? *selected : plan.clipCharacter;
    }
    batch.waiting.erase(batch.waiting.begin());
    auto* dialog = new ModelImportDialog(std::move(plan), document.project(), editor_.window());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(&document, &document::Document::replaced, dialog, &QObject::deleteLater);
    connect(dialog, &QDialog::finished, this, [this, dialog, batch](int result) {
        if (result == QDialog::Accepted) {
            Path added;
            editor_.document().editAndSelect(tr("Import %1").arg(io::toQt(dialog->plan().name)), [&](Project& project) {
                added = dialog->plan().addTo(project);
                return document::Selection{added};
            });
            editor_.showWorkspace(dialog->plan().kind == io::ModelKind::Scenery ? workspace::WorkspaceId::Level
                                                                                : workspace::WorkspaceId::Weapons);
            editor_.reveal(added);
            if (const authoring::ImportPlan& done = dialog->plan(); done.kind == io::ModelKind::Scenery) {
                const Skin skin = restSkin(*done.model);
                editor_.camera().frame(skin.low * done.scale(), skin.high * done.scale());
            }
            emit imported(dialog->plan());
        }
        showNextDialog(batch);
    });
    dialog->open();
}

} // namespace tiltyard::weapons
