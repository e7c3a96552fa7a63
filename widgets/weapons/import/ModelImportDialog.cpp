#include "widgets/weapons/import/ModelImportDialog.h"

#include "core/io/Armoury.h"
#include "core/io/ModelLibrary.h"
#include "core/io/QtText.h"
#include "core/model/Rig.h"
#include "widgets/controls/Buttons.h"
#include "widgets/controls/NumberEdit.h"
#include "widgets/controls/Numbers.h"
#include "widgets/render/RenderList.h"
#include "widgets/weapons/humanoid/BoneLabels.h"
#include "widgets/weapons/import/ClipPreview.h"
#include "widgets/weapons/import/ModelContents.h"
#include "widgets/weapons/import/ModelThumbnail.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QPushButton>

#include <algorithm>

namespace tiltyard::weapons {
namespace {

MeshFilter meshFilterOf(const authoring::ImportPlan& plan) {
    return {plan.kind == io::ModelKind::Weapon ? plan.weapon.node : std::string(),
            plan.kind == io::ModelKind::Character ? plan.character.hiddenMeshes : std::vector<std::string>()};
}

Skin measuredSkin(const authoring::ImportPlan& plan) {
    return (plan.kind == io::ModelKind::Character ? bindSkin : restSkin)(*plan.model, meshFilterOf(plan));
}

ModelThumbnail::Subject thumbnailSubjectOf(const authoring::ImportPlan& plan) {
    const bool humanoid = plan.kind == io::ModelKind::Character || plan.kind == io::ModelKind::Clips;
    const auto idle = std::ranges::find(plan.character.clips, "idle", &ClipAlias::name);
    const Quat rotation = humanoid                             ? yawRotation(plan.character.facing)
                          : plan.kind == io::ModelKind::Weapon ? transformOf(plan.weapon.grip).rotation
                                                               : noRotation;
    return {plan.model, meshFilterOf(plan), render::scaledMatrix({Vec3(0), rotation}, Vec3(plan.scale())),
            humanoid && idle != plan.character.clips.end() ? plan.model->findClip(idle->clip) : nullptr, humanoid};
}

} // namespace

ModelImportDialog::ModelImportDialog(authoring::ImportPlan plan, Project project, QWidget* parent)
    : QDialog(parent), plan_(std::move(plan)), project_(std::move(project)), map_(retarget::mapHumanoid(*plan_.model)),
      form_(new QFormLayout), thumbnail_(new ModelThumbnail), clipPreview_(new ClipPreview),
      contents_(new ModelContents(plan_)), name_(new QLineEdit), scale_(new controls::NumberEdit),
      size_(new controls::NumberEdit), shield_(new QCheckBox(tr("It is a shield, and only blocks"))),
      statsLabel_(controls::plainLabel({}, controls::WidgetStyle::Muted)), humanoidLabel_(controls::plainLabel()),
      warningLabel_(controls::plainLabel({}, controls::WidgetStyle::Warning)) {
    setObjectName("importDialog");
    setWindowTitle(tr("Import %1").arg(QFileInfo(io::toQt(plan_.source)).fileName()));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    import_ = buttons->addButton(tr("Import"), QDialogButtonBox::AcceptRole);
    import_->setObjectName("importButton");
    import_->setDefault(true);
    controls::setWidgetStyle(import_, controls::WidgetStyle::Primary);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(contents_, &ModelContents::hiddenMeshesChanged, this, &ModelImportDialog::refresh);
    connect(contents_, &ModelContents::currentClipChanged, this, &ModelImportDialog::refreshPicture);
    humanoidLabel_->setObjectName("importHumanoid");
    humanoidLabel_->setWordWrap(true);
    statsLabel_->setObjectName("importFacts");
    statsLabel_->setWordWrap(true);
    warningLabel_->setObjectName("importAdvice");
    warningLabel_->setWordWrap(true);

    // Before the layout is put together, which sets the order for Tab.
    addGeneralRows();
    addCharacterRows();
    addWeaponRows();
    addClipRows();
    form_->setHorizontalSpacing(12);
    auto* right = new QVBoxLayout;
    right->setSpacing(8);
    right->addLayout(form_);
    right->addWidget(humanoidLabel_);
    right->addWidget(warningLabel_);
    right->addWidget(contents_, 1);
    auto* grid = new QGridLayout(this);
    grid->setHorizontalSpacing(16);
    grid->addWidget(thumbnail_, 0, 0);
    grid->addWidget(clipPreview_, 0, 0);
    grid->addLayout(right, 0, 1);
    grid->addWidget(statsLabel_, 1, 0);
    grid->addWidget(buttons, 1, 1);
    grid->setColumnStretch(0, 5);
    grid->setColumnStretch(1, 4);
    grid->setRowStretch(0, 1);

    refresh();
    resize(980, 540);
}

void ModelImportDialog::addRow(const QString& label, QWidget* field, const char* name,
                               std::vector<io::ModelKind> kinds) {
    field->setObjectName(name);
    field->setAccessibleName(label);
    form_->addRow(label, field);
    rows_.emplace_back(field, std::move(kinds));
}

void ModelImportDialog::addGeneralRows() {
    using enum io::ModelKind;
    auto* kind = new QComboBox;
    if (!plan_.model->meshes.empty()) {
        kind->addItem(tr("A character"), static_cast<int>(Character));
        kind->addItem(tr("A weapon"), static_cast<int>(Weapon));
        kind->addItem(tr("A level piece"), static_cast<int>(Scenery));
    }
    if (!plan_.model->clips.empty() || plan_.model->meshes.empty()) {
        kind->addItem(tr("More clips for a character"), static_cast<int>(Clips));
    }
    kind->setCurrentIndex(std::max(kind->findData(static_cast<int>(plan_.kind)), 0));
    plan_.kind = static_cast<io::ModelKind>(kind->currentData().toInt());
    const Range scales{0, 1000, true};
    scale_->setRange(scales);
    scale_->setUnit(Unit::Multiplier);
    scale_->setStep(0.01);
    size_->setRange({0.001, 10000});
    size_->setUnit(Unit::Metres);
    size_->setStep(0.05);
    addRow(tr("Import as"), kind, "importKind", {Character, Weapon, Scenery, Clips});
    addRow(tr("Name"), name_, "importName", {Character, Weapon, Scenery});
    addRow(tr("Scale"), scale_, "importScale", {Character, Weapon, Scenery});
    addRow(tr("Length"), size_, "importSize", {Character, Weapon, Scenery});

    connect(kind, &QComboBox::currentIndexChanged, this, [this, kind] {
        plan_.kind = static_cast<io::ModelKind>(kind->currentData().toInt());
        refresh();
    });
    connect(name_, &QLineEdit::textEdited, this, [this](const QString& text) {
        name_->setModified(true);
        plan_.name = io::toStd(text.trimmed());
        refresh();
    });
    const auto setScale = [this, scales](double scale) {
        const double steps = std::pow(10, 3 - std::floor(std::log10(scale)));
        if (scales.contains(scale)) {
            plan_.setScale(std::round(scale * steps) / steps);
        }
        refresh();
    };
    connect(scale_, &controls::NumberEdit::edited, this, setScale);
    connect(size_, &controls::NumberEdit::edited, this,
            [this, setScale](double size) { setScale(size / unscaledSize()); });
}

void ModelImportDialog::addCharacterRows() {
    auto* facing = new QComboBox;
    for (const int degrees : {0, 90, 180, -90}) {
        facing->addItem(degrees == 0 ? tr("As in the file") : tr("Turned by %1°").arg(degrees), degrees);
    }
    facing->setCurrentIndex(std::max(facing->findData(qRound(plan_.character.facing)), 0));
    facing->setToolTip(tr("Turn the model until the front view shows its face."));
    addRow(tr("Facing"), facing, "importFacing", {io::ModelKind::Character});
    connect(facing, &QComboBox::currentIndexChanged, this, [this, facing] {
        plan_.character.facing = facing->currentData().toDouble();
        refresh();
    });

    for (Socket* socket : {&plan_.character.sockets.right, &plan_.character.sockets.left}) {
        auto* joints = new QComboBox;
        joints->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        joints->addItem(tr("None"), QString());
        for (const Joint& joint : plan_.model->skeleton.joints) {
            joints->addItem(io::toQt(joint.name), io::toQt(joint.name));
        }
        joints->setCurrentIndex(std::max(joints->findData(io::toQt(socket->joint)), 0));
        const bool right = socket == &plan_.character.sockets.right;
        addRow(right ? tr("Right hand") : tr("Left hand"), joints, right ? "importRightHand" : "importLeftHand",
               {io::ModelKind::Character});
        connect(joints, &QComboBox::currentIndexChanged, this, [this, joints, socket] {
            socket->joint = io::toStd(joints->currentData().toString());
            refresh();
        });
    }
}

void ModelImportDialog::addWeaponRows() {
    if (const std::vector<std::string> parts = io::separatePartsOf(*plan_.model); !parts.empty()) {
        auto* part = new QComboBox;
        for (const std::string& node : parts) {
            part->addItem(io::toQt(node), io::toQt(node));
        }
        part->addItem(tr("The whole file"), QString());
        addRow(tr("Part"), part, "importPart", {io::ModelKind::Weapon});
        connect(part, &QComboBox::currentIndexChanged, this, [this, part] {
            plan_.choosePart(io::toStd(part->currentData().toString()));
            refresh();
        });
    }
    auto* suggest = new QCheckBox(tr("Suggest bones now"));
    suggest->setChecked(plan_.suggestsBones);
    addRow({}, shield_, "importShield", {io::ModelKind::Weapon});
    addRow({}, suggest, "importSuggest", {io::ModelKind::Weapon});
    connect(shield_, &QCheckBox::toggled, this, [this](bool on) { plan_.weapon.shield = on; });
    connect(suggest, &QCheckBox::toggled, this, [this](bool on) { plan_.suggestsBones = on; });
}

void ModelImportDialog::addClipRows() {
    auto* character = new QComboBox;
    for (const Character& each : project_.characters) {
        character->addItem(io::toQt(each.name));
    }
    if (project_.characters.empty()) {
        character->addItem(tr("The built-in mannequin"));
    }
    character->setCurrentIndex(static_cast<int>(plan_.clipCharacter));
    addRow(tr("For"), character, "importClipsFor", {io::ModelKind::Clips});
    connect(character, &QComboBox::currentIndexChanged, this, [this](int index) {
        plan_.clipCharacter = static_cast<std::size_t>(index);
        refresh();
    });
}

double ModelImportDialog::unscaledSize() const {
    const Vec3 size = measuredSkin(plan_).size();
    return plan_.kind == io::ModelKind::Character ? size.y : std::max({size.x, size.y, size.z});
}

const Character& ModelImportDialog::clipTarget() const {
    return project_.characters.empty() ? io::armoury().characters[0] : project_.characters[plan_.clipCharacter];
}

QString ModelImportDialog::humanoidText() const {
    const QString summary = BoneLabels::summaryOf(map_);
    if (plan_.kind == io::ModelKind::Character) {
        return (map_.isComplete() ? tr("%1 It gets the built-in moves and gaits.")
                                  : tr("%1 To borrow clips, map its bones in the Humanoid panel after importing."))
            .arg(summary);
    }
    return plan_.kind == io::ModelKind::Clips ? summary : QString();
}

QString ModelImportDialog::clipWarning() const {
    const Rig rig(clipTarget(), plan_.models);
    QStringList warnings;
    const auto [shared, moved] = authoring::sharedJoints(*plan_.model, rig.sharedModel());
    if (shared < moved && !(map_.isComplete() && rig.hasModel() &&
                            retarget::mapHumanoid(rig.model(), clipTarget().humanoid).isComplete())) {
        warnings << tr("This character has %1 of the %2 joints that the clips move.").arg(shared).arg(moved);
    }
    const auto hidden = std::ranges::count_if(plan_.model->clips, [&](const Clip& clip) {
        const ClipOrigin origin = rig.originOf(clip.name);
        return origin.clip && origin.source != plan_.source &&
               (origin.source == clipTarget().source || !io::isBuiltIn(origin.source));
    });
    if (hidden > 0) {
        warnings << tr("%n clip(s) will not be used, as the character has one of the same name.", nullptr,
                       static_cast<int>(hidden));
    }
    return warnings.join(u' ');
}

void ModelImportDialog::refreshPicture() {
    const Rig target(clipTarget(), plan_.models);
    const Clip* clip = plan_.kind == io::ModelKind::Clips && target.hasModel() ? contents_->currentClip() : nullptr;
    clipPreview_->setHidden(clip == nullptr);
    thumbnail_->setHidden(clip != nullptr);
    if (clip) {
        clipPreview_->play(plan_.model, *clip, target);
    } else {
        thumbnail_->setSubject(thumbnailSubjectOf(plan_));
    }
}

void ModelImportDialog::refresh() {
    if (!name_->isModified()) {
        plan_.name = plan_.defaultName();
        name_->setText(io::toQt(plan_.name));
    }
    for (const auto& [field, kinds] : rows_) {
        form_->setRowVisible(field, std::ranges::count(kinds, plan_.kind) > 0);
    }
    const bool character = plan_.kind == io::ModelKind::Character;
    qobject_cast<QLabel*>(form_->labelForField(size_))->setText(character ? tr("Height") : tr("Length"));
    size_->setAccessibleName(character ? tr("Height") : tr("Length"));
    scale_->setValue(plan_.scale());
    size_->setValue(std::round(unscaledSize() * plan_.scale() * 1e3) / 1e3);
    shield_->setChecked(plan_.weapon.shield);
    const bool clips = plan_.kind == io::ModelKind::Clips;
    contents_->updateForKind(clips ? plan_.newRolesFor(clipTarget()) : plan_.character.clips);
    refreshPicture();
    humanoidLabel_->setText(humanoidText());
    humanoidLabel_->setHidden(humanoidLabel_->text().isEmpty());
    controls::setWidgetStyle(humanoidLabel_,
                             map_.isComplete() ? controls::WidgetStyle::Good : controls::WidgetStyle::Warning);

    statsLabel_->setHidden(clips);
    const Skin skin = measuredSkin(plan_);
    statsLabel_->setText(tr("Triangles: %L1. Size in the file: %2 × %3 × %4 m.")
                             .arg(skin.triangles.size())
                             .arg(controls::numberText(skin.size().x, 2), controls::numberText(skin.size().y, 2),
                                  controls::numberText(skin.size().z, 2)));

    QString warningText;
    if (clips) {
        warningText = clipWarning();
    } else if (character && plan_.character.sockets.right.joint.empty()) {
        warningText = tr("Choose the joint of the right hand, or the character cannot hold a weapon.");
    } else if (plan_.scaledLikePack()) {
        warningText = tr("It has the scale of %1, whose file seems to be from the same pack.")
                          .arg(io::toQt(plan_.packCharacter->name));
    }
    warningLabel_->setText(warningText);
    warningLabel_->setHidden(warningText.isEmpty());
    import_->setEnabled(clips || !plan_.name.empty());
}

} // namespace tiltyard::weapons
