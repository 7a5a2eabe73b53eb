use crate::{Result, checked_string, error};

pub trait Clock {
    /// Milliseconds since 1970.
    fn now(&self) -> f64;
    /// A random UUID, version 4.
    fn unique_id(&self) -> String;
}

checked_string! {
    /// ISO 8601 in UTC with milliseconds, so that text order is time order.
    Timestamp
}

impl Timestamp {
    pub fn parse(text: &str) -> Result<Self> {
        let time: jiff::Timestamp =
            text.parse().map_err(|_| error!(InvalidArgument, "clock-not-time", text = format!("{text:?}")))?;
        Ok(Self(format!("{time:.3}")))
    }

    pub fn from_millis(millis: f64) -> Self {
        Self(format!("{:.3}", jiff::Timestamp::from_millisecond(millis as i64).unwrap_or_default()))
    }
}

impl dyn Clock + '_ {
    pub fn timestamp(&self) -> Timestamp {
        Timestamp::from_millis(self.now())
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn times_are_written_as_javascript_writes_them() {
        assert_eq!(super::Timestamp::from_millis(1_767_323_045_000.4).as_str(), "2026-01-02T03:04:05.000Z");
    }
}
