#include "widgets/inspector/Candidates.h"

#include "core/io/ModelLibrary.h"
#include "core/io/ProjectFile.h"
#include "core/io/QtText.h"
#include "core/model/ConstValueRef.h"
#include "core/model/Defaults.h"
#include "core/model/MoveGraph.h"
#include "core/model/Names.h"
#include "core/model/Rig.h"
#include "core/retarget/HumanBone.h"
#include "widgets/document/Document.h"

#include <QCoreApplication>
#include <QFileDialog>

#include <algorithm>

namespace tiltyard::inspector {
namespace {

struct Candidates {
    Q_DECLARE_TR_FUNCTIONS(Candidates)
};

/// The model of the character, weapon or solid that `valuePath` is in.
SharedModel enclosingModel(const document::Document& document, const Path& valuePath) {
    const ConstValueRef root(document.project());
    const Path item = valuePath.first(2);
    for (const Path& source : {item / "source", item / "shape" / "model"}) {
        if (const std::optional<ConstValueRef> name = root.find(source); name && name->kind() == Kind::String) {
            return document.models().find(name->string());
        }
    }
    return nullptr;
}

/// A character chooses among its own clips. An attack or guard may use any character's, and their names for them.
std::vector<std::string> clipsFor(const document::Document& document, const Path& valuePath) {
    const Items<Character>& characters = document.project().characters;
    if (valuePath.key(0) == "characters" && valuePath.hasIndex(1)) {
        return Rig(characters[valuePath.index(1)], document.models()).clipNames();
    }
    std::vector<std::string> names;
    const auto addClipsOf = [&](const Character& character) {
        std::ranges::copy(Rig(character, document.models()).clipNames(), std::back_inserter(names));
        std::ranges::transform(character.clips, std::back_inserter(names), &ClipAlias::name);
    };
    std::for_each(characters.begin(), characters.end(), addClipsOf);
    addClipsOf(mannequin());
    return names;
}

std::vector<std::string> namesFor(const document::Document& document, ReferenceKind refers, const Path& valuePath) {
    if (const std::optional<Path> list = referencedList(refers, valuePath)) {
        return namesIn(document.project(), *list);
    }
    if (refers == ReferenceKind::Clip) {
        return clipsFor(document, valuePath);
    }
    if (refers == ReferenceKind::Button) {
        return buttonsOf(document.project());
    }
    std::vector<std::string> names;
    if (refers == ReferenceKind::Joint && valuePath.key(0) == "attacks") {
        std::ranges::transform(retarget::allHumanBones(), std::back_inserter(names),
                               [](retarget::HumanBone bone) { return retarget::nameOf(bone); });
    } else if (refers == ReferenceKind::OwnName) {
        for (const Choice& role : choicesOf(ClipRole{})) {
            names.emplace_back(role.key);
        }
    } else if (const SharedModel model = enclosingModel(document, valuePath)) {
        if (refers == ReferenceKind::Mesh) {
            return model->meshNames();
        }
        if (refers == ReferenceKind::Material) {
            std::ranges::transform(model->materials, std::back_inserter(names), &Material::name);
        } else {
            std::ranges::transform(model->skeleton.joints, std::back_inserter(names), &Joint::name);
        }
    }
    return names;
}

} // namespace

QStringList candidatesFor(const document::Document& document, ReferenceKind refers, const Path& valuePath) {
    QStringList names;
    for (const std::string& name : namesFor(document, refers, valuePath)) {
        names.append(io::toQt(name));
    }
    names.removeDuplicates();
    names.removeAll(QString());
    return names;
}

std::optional<std::string> askForSource(QWidget* parent, const document::Document& document, ReferenceKind refers,
                                        const std::string& current) {
    const QString start =
        current.empty() || io::isBuiltIn(current) ? document.folder() : io::pathOnDisk(current, document.folder());
    QString chosen;
    if (refers == ReferenceKind::Folder) {
        chosen = QFileDialog::getExistingDirectory(parent, Candidates::tr("Choose a Folder"), start);
    } else if (refers == ReferenceKind::SoundFile) {
        chosen = QFileDialog::getOpenFileName(parent, Candidates::tr("Choose a Sound"), start,
                                              Candidates::tr("Sounds (%1)").arg(QLatin1String("*.wav *.ogg")));
    } else {
        const QString patterns = QLatin1String("*.") + io::modelSuffixes().join(QLatin1String(" *."));
        chosen = QFileDialog::getOpenFileName(parent, Candidates::tr("Choose a Model"), start,
                                              Candidates::tr("Models (%1)").arg(patterns));
    }
    return chosen.isEmpty() ? std::nullopt : std::optional(document.sourceFor(chosen));
}

QString explainInvalidName(const Project& project, const Path& item, const QString& name) {
    if (name.isEmpty()) {
        return Candidates::tr("A name cannot be empty.");
    }
    const std::optional<ConstValueRef> named = ConstValueRef(project).find(item);
    if (named && named->name() != io::toStd(name) &&
        uniqueName(project, item.parent(), io::toStd(name)) != io::toStd(name)) {
        return Candidates::tr("The name \"%1\" is taken.").arg(name);
    }
    return {};
}

} // namespace tiltyard::inspector
