#pragma once

#include "widgets/workspace/Command.h"

/// The commands that code looks up. Each is declared and looked up by its constant, so a wrong name does not compile.
namespace tiltyard::workspace::commands {

inline constexpr CommandId attacksAddArmoury("attacks.addArmoury");
inline constexpr CommandId attacksAddTable("attacks.addTable");
inline constexpr CommandId attacksClear("attacks.clear");
inline constexpr CommandId attacksCutTake("attacks.cutTake");
inline constexpr CommandId attacksFillEmpty("attacks.fillEmpty");
inline constexpr CommandId attacksInherit("attacks.inherit");
inline constexpr CommandId attacksPut("attacks.put");
inline constexpr CommandId attacksSuggest("attacks.suggest");
inline constexpr CommandId attacksUseTable("attacks.useTable");

inline constexpr CommandId balanceApplyBlockDistance("balance.applyBlockDistance");
inline constexpr CommandId balanceBaseline("balance.baseline");
inline constexpr CommandId balanceCancel("balance.cancel");
inline constexpr CommandId balanceRun("balance.run");
inline constexpr CommandId balanceSave("balance.save");

inline constexpr CommandId editCopy("edit.copy");
inline constexpr CommandId editCut("edit.cut");
inline constexpr CommandId editDelete("edit.delete");
inline constexpr CommandId editDuplicate("edit.duplicate");
inline constexpr CommandId editGroup("edit.group");
inline constexpr CommandId editHide("edit.hide");
inline constexpr CommandId editLock("edit.lock");
inline constexpr CommandId editPaste("edit.paste");
inline constexpr CommandId editRename("edit.rename");
inline constexpr CommandId editUngroup("edit.ungroup");

inline constexpr CommandId eventApplySuggestion("event.applySuggestion");
inline constexpr CommandId eventExpect("event.expect");

inline constexpr CommandId flyersBlast("flyers.blast");
inline constexpr CommandId flyersBothRules("flyers.bothRules");
inline constexpr CommandId flyersCloseReach("flyers.closeReach");
inline constexpr CommandId flyersEditType("flyers.editType");
inline constexpr CommandId flyersMapReach("flyers.mapReach");
inline constexpr CommandId flyersPickStart("flyers.pickStart");
inline constexpr CommandId flyersPin("flyers.pin");
inline constexpr CommandId flyersStopWatching("flyers.stopWatching");
inline constexpr CommandId flyersThinks("flyers.thinks");

inline constexpr CommandId helpTutorial("help.tutorial");

inline constexpr CommandId levelAddDryVolume("level.addDryVolume");
inline constexpr CommandId levelAddFlyer("level.addFlyer");
inline constexpr CommandId levelAddWater("level.addWater");
inline constexpr CommandId levelDropToFloor("level.dropToFloor");
inline constexpr CommandId levelImport("level.import");
inline constexpr CommandId levelImportKit("level.importKit");
inline constexpr CommandId levelLower("level.lower");
inline constexpr CommandId levelRaise("level.raise");
inline constexpr CommandId levelSlice("level.slice");

inline constexpr CommandId playtestAddAttacking("playtest.addAttacking");
inline constexpr CommandId playtestAddBot("playtest.addBot");
inline constexpr CommandId playtestAddGuarding("playtest.addGuarding");
inline constexpr CommandId playtestAddPlayer("playtest.addPlayer");
inline constexpr CommandId playtestAddStanding("playtest.addStanding");
inline constexpr CommandId playtestClearLoop("playtest.clearLoop");
inline constexpr CommandId playtestFollow("playtest.follow");
inline constexpr CommandId playtestKeys("playtest.keys");
inline constexpr CommandId playtestLoopFrom("playtest.loopFrom");
inline constexpr CommandId playtestLoopTo("playtest.loopTo");
inline constexpr CommandId playtestNextEvent("playtest.nextEvent");
inline constexpr CommandId playtestPreviousEvent("playtest.previousEvent");
inline constexpr CommandId playtestReplay("playtest.replay");
inline constexpr CommandId playtestRunAll("playtest.runAll");
inline constexpr CommandId playtestSavePrevious("playtest.savePrevious");
inline constexpr CommandId playtestSaveRecording("playtest.saveRecording");
inline constexpr CommandId playtestSetBaseline("playtest.setBaseline");
inline constexpr CommandId playtestTakeControl("playtest.takeControl");
inline constexpr CommandId playtestUseAsScripts("playtest.useAsScripts");

inline constexpr CommandId viewCutaway("view.cutaway");
inline constexpr CommandId viewFrame("view.frame");
inline constexpr CommandId viewMaximize("view.maximize");

inline constexpr CommandId weaponsAddSword("weapons.add.sword");
inline constexpr CommandId weaponsAddBuiltInClips("weapons.addBuiltInClips");
inline constexpr CommandId weaponsArmFighter("weapons.armFighter");
inline constexpr CommandId weaponsClearBone("weapons.clearBone");
inline constexpr CommandId weaponsClearPaint("weapons.clearPaint");
inline constexpr CommandId weaponsCutTake("weapons.cutTake");
inline constexpr CommandId weaponsDrawTraces("weapons.drawTraces");
inline constexpr CommandId weaponsFight("weapons.fight");
inline constexpr CommandId weaponsFitGrip("weapons.fitGrip");
inline constexpr CommandId weaponsFlipGrip("weapons.flipGrip");
inline constexpr CommandId weaponsImport("weapons.import");
inline constexpr CommandId weaponsImportCharacter("weapons.importCharacter");
inline constexpr CommandId weaponsImportClips("weapons.importClips");
inline constexpr CommandId weaponsImportWeapon("weapons.importWeapon");
inline constexpr CommandId weaponsInHand("weapons.inHand");
inline constexpr CommandId weaponsMirrorBones("weapons.mirrorBones");
inline constexpr CommandId weaponsPaint("weapons.paint");
inline constexpr CommandId weaponsPickJoint("weapons.pickJoint");
inline constexpr CommandId weaponsPlaceBones("weapons.placeBones");
inline constexpr CommandId weaponsResetBone("weapons.resetBone");
inline constexpr CommandId weaponsResetMap("weapons.resetMap");
inline constexpr CommandId weaponsShowCoverage("weapons.showCoverage");
inline constexpr CommandId weaponsSuggestBones("weapons.suggestBones");
inline constexpr CommandId weaponsSuggestHurtZones("weapons.suggestHurtZones");
inline constexpr CommandId weaponsTakeNodes("weapons.takeNodes");

} // namespace tiltyard::workspace::commands
