//! Picks vector instructions at run time, so that one binary runs everywhere.

/// Whether this processor has AVX2 and fused multiply-add.
#[cfg(target_arch = "x86_64")]
#[inline]
pub(super) fn has_avx2() -> bool {
    is_x86_feature_detected!("avx2") && is_x86_feature_detected!("fma")
}

/// Runs `work`, compiled with AVX2 if the processor has it. Only inlined code benefits, so mark the
/// closure `#[inline(always)]`.
#[inline(always)]
#[allow(unsafe_code)]
pub(super) fn with_simd<R>(work: impl FnOnce() -> R) -> R {
    #[cfg(target_arch = "x86_64")]
    {
        #[target_feature(enable = "avx2,fma")]
        fn with_avx2<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        if has_avx2() {
            // SAFETY: the processor has the features that the function is compiled for.
            return unsafe { with_avx2(work) };
        }
    }
    work()
}
