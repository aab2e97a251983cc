use super::{NameError, PaymentId, Square, SquareError, Total};
use crate::ledger::{Account, Guilders, Seat};

/// Why an action cannot be taken. A refused action changes nothing.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("the match is over")]
    MatchOver,
    #[error("a question is open")]
    AnswerFirst,
    #[error("nothing was asked")]
    NoQuestion,
    #[error("nobody sits at {0:?}")]
    NoSuchSeat(Seat),
    #[error("{0:?} has left the table")]
    HasLeft(Seat),
    #[error("nobody is Michiel")]
    NoMichiel,
    #[error("Michiel cannot be fined")]
    IsMichiel,
    #[error("a transfer needs two accounts")]
    SameAccount,
    #[error("the amount is out of range")]
    Amount,
    #[error("{account} holds only {holds:?}")]
    Overdrawn { account: Account, holds: Guilders },
    #[error("the count agrees with the books")]
    NoDifference,
    #[error("the note is too long or not on one line")]
    Note,
    #[error("action {0} is no manual entry")]
    NotReversible(usize),
    #[error("action {0} is reversed already")]
    AlreadyReversed(usize),
    #[error(transparent)]
    Name(#[from] NameError),
    #[error(transparent)]
    Square(#[from] SquareError),
    #[error("the race has not begun")]
    StillRollingOff,
    #[error("63 must be reached by throwing")]
    PlacedOnFinish,
    #[error("square {0} is taken")]
    SquareTaken(Square),
    #[error("at least two players must stay")]
    TooFewLeft,
    #[error("an opening throw of {0:?} needs its dice")]
    NeedsDice(Total),
    #[error("no throw ends on 1")]
    LandedOnStart,
    #[error("every seat is taken")]
    TableFull,
    #[error("nobody joins during the roll-off")]
    JoinedTooEarly,
    #[error("the bank follows from the other accounts")]
    BankCounted,
    #[error("{0:?} is no payment that can be taken back")]
    NoSuchPayment(PaymentId),
    #[error("a pawn on {square} misses at most {most} turns")]
    TooManyMisses { square: Square, most: u8 },
    #[error("{0:?} is named twice")]
    NamedTwice(Seat),
    #[error("action {0} is no throw")]
    NotAThrow(usize),
    #[error("a throw can only become another throw by the same player")]
    NotInstead,
    #[error("the finishing order does not name each player once")]
    FinishingOrder,
    #[error("more than play has happened since the count was begun")]
    CountOvertaken,
    #[error("the match has had a rematch")]
    Closed,
    #[error("the match is still on")]
    NotOver,
}
