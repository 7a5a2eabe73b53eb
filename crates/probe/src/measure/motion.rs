use js_sys::{Array, Object, Reflect};
use protocol::Motion;
use wasm_bindgen::prelude::*;
use web_sys::{Element, Node};

// `web-sys` keeps this API behind a compiler flag.
#[wasm_bindgen]
extern "C" {
    type Animation;
    type Effect;
    type Tree;

    #[wasm_bindgen(method, js_name = getAnimations)]
    fn animations(this: &Tree) -> Vec<Animation>;
    #[wasm_bindgen(method, getter)]
    fn effect(this: &Animation) -> Option<Effect>;
    /// Fails for one that never ends.
    #[wasm_bindgen(method, catch)]
    fn finish(this: &Animation) -> Result<(), JsValue>;
    #[wasm_bindgen(method)]
    fn cancel(this: &Animation);
    #[wasm_bindgen(method, getter)]
    fn target(this: &Effect) -> Option<Element>;
    #[wasm_bindgen(method, js_name = getKeyframes)]
    fn keyframes(this: &Effect) -> Array;
    #[wasm_bindgen(method, js_name = getComputedTiming)]
    fn timing(this: &Effect) -> JsValue;
}

pub type MotionOf = (Element, Motion);

fn describe(animation: &Animation) -> Option<MotionOf> {
    let (effect, field) = (animation.effect()?, |object: &JsValue, name: &str| Reflect::get(object, &name.into()).ok());
    // A transition answers a change, and one tied to scrolling has no time.
    let millis = field(&effect.timing(), "activeDuration")?
        .as_f64()
        .filter(|_| field(animation, "transitionProperty").is_none_or(|name| name.is_undefined()))?;
    let keys =
        effect.keyframes().into_iter().flat_map(|frame| Object::keys::<JsValue>(frame.unchecked_ref::<Object>()));
    let motion = Motion {
        name: field(animation, "animationName")?.as_string().unwrap_or_default(),
        millis: millis.is_finite().then_some(millis),
        properties: keys.filter_map(|key| key.as_string()).take(40).collect(),
    };
    Some((effect.target()?, motion))
}

/// Returns what was running.
pub fn stop_all() -> Vec<MotionOf> {
    stop_all_in(&gloo_utils::document())
}

/// `tree` is the document or a shadow root. Neither knows of the other's animations.
pub fn stop_all_in(tree: &Node) -> Vec<MotionOf> {
    let stop = |animation: Animation| {
        let described = describe(&animation);
        animation.finish().unwrap_or_else(|_| animation.cancel());
        described
    };
    tree.unchecked_ref::<Tree>().animations().into_iter().filter_map(stop).collect()
}
