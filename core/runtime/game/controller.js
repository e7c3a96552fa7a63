// The game's own character controller: a cylinder among upright boxes and cylinders.
import { MathUtils, Vector3 } from 'three';

const radius = 0.35;
const height = 1.8;
const stepHeight = 0.3;
const gravity = 22;
const jumpSpeed = 6.2; // Even from a crate, it does not clear the wall.
const up = new Vector3(0, 1, 0);

const wrapDegrees = (angle) => MathUtils.euclideanModulo(angle + 180, 360) - 180;

/** The shortest level move that takes the body out of a solid's outline, or null if it is outside. */
function pushOutOf(solid, position) {
  const local = position.clone().sub(solid.position).setY(0).applyAxisAngle(up, -solid.yaw);
  const away = local.clone().sub(local.clone().clamp(solid.halfSize.clone().negate(), solid.halfSize));
  const depth = radius + solid.radius - away.length();
  return depth > 0 ? away.setLength(depth).applyAxisAngle(up, solid.yaw) : null;
}

export class Controller {
  position = new Vector3(0, 0.5, 0);
  velocity = new Vector3();
  yaw = 0;
  grounded = false;

  /** A direction in the world as a stick, which is relative to the body, and the yaw that faces it. */
  stickFor(direction) {
    const local = direction.clone().applyAxisAngle(up, -MathUtils.degToRad(this.yaw)).clampScalar(-1, 1);
    const yaw = direction.lengthSq() > 0 ? MathUtils.radToDeg(Math.atan2(direction.x, direction.z)) : this.yaw;
    return { right: -local.x, forward: local.z, yaw };
  }

  /** `motion` is what Tiltyard would do to the body. */
  update(seconds, motion, jump, solids, others) {
    const mostTurn = (motion.turnRate < 0 ? 900 : motion.turnRate) * seconds;
    this.yaw = wrapDegrees(this.yaw + MathUtils.clamp(wrapDegrees(motion.wantedYaw - this.yaw), -mostTurn, mostTurn));

    const { position, velocity } = this;
    const change = new Vector3().copy(motion.wantedVelocity).sub(velocity).setY(0);
    velocity.add(change.clampLength(0, (this.grounded ? 32 : 8) * seconds)).add(motion.impulse);
    velocity.y = jump && this.grounded && !motion.stunned ? jumpSpeed : velocity.y - gravity * seconds;
    const reach = position.y + (this.grounded ? stepHeight : 0);
    position.addScaledVector(velocity, seconds).add(motion.rootMotion);

    for (const other of others) {
      const outline = { position: other.position, yaw: 0, halfSize: new Vector3(), radius: other.radius };
      position.add(pushOutOf(outline, position) ?? new Vector3());
    }
    let ground = -Infinity;
    for (const solid of solids) {
      const push = pushOutOf(solid, position);
      if (push && solid.top <= reach) {
        ground = Math.max(ground, solid.top);
      } else if (push && solid.bottom < position.y + height) {
        position.add(push);
      }
    }
    this.grounded = velocity.y <= 0 && position.y <= ground + (this.grounded ? stepHeight : 0);
    if (this.grounded) {
      position.y = ground;
      velocity.y = 0;
    }
  }
}
